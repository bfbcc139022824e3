package dev.vestige.samples.creatures;

/** The colours that are painted over the fur, each over those before it. The first two are the {@link Coat}'s. */
enum Paint {
    BELLY,
    TRIM,
    BLUSH,
    INK
}
