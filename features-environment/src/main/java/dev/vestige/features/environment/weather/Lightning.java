package dev.vestige.features.environment.weather;

/** When lightning strikes: at most once in each spell of four seconds, by the time alone. */
final class Lightning {
    private static final double SPELL_SECONDS = 4;
    private static final double RETURN_SECONDS = 0.18;
    private static final double FLASH_SECONDS = 0.55;

    private Lightning() {}

    /** The number of the spell that a time lies in. */
    static int strike(double seconds) {
        return (int) (seconds % Conditions.PERIOD / SPELL_SECONDS);
    }

    /** From 0 to 1: a stroke, and a brighter one through the same channel. The first second of a spell is always dark. */
    static float flash(double seconds, float likelihood) {
        int strike = strike(seconds);
        // Multiples of irrational numbers spread evenly, so there is no long run with no strike.
        double start = 1 + 2.4 * (strike * Math.sqrt(2) % 1);
        double age = seconds % SPELL_SECONDS - start;
        if (age < 0 || age > FLASH_SECONDS) return 0;
        double chance = strike * (Math.sqrt(5) - 1) / 2 % 1;
        double strength = Math.min(Math.max(10 * (likelihood - 0.9 * chance), 0), 1);
        double left = age < RETURN_SECONDS ? 0.8 - 2 * age : (FLASH_SECONDS - age) / (FLASH_SECONDS - RETURN_SECONDS);
        return (float) (strength * left * left);
    }
}
