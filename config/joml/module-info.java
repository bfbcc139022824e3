/**
 * JOML's descriptor as the lint build sees it. The real one has an optional dependency on an incubator module, about
 * which javac 17 always warns, and -Werror would make that fatal.
 */
module org.joml {
    exports org.joml;
}
