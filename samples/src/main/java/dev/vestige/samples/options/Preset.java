package dev.vestige.samples.options;

import dev.vestige.features.environment.weather.Weather;

/** The kinds of weather that have a name. */
public enum Preset {
    /** Sun, and a few clouds. */
    CLEAR,
    /** A grey sky. */
    OVERCAST,
    /** Steady rain. */
    RAIN,
    /** A gale, with lightning. */
    STORM,
    /** Snow that falls and lies. */
    SNOW,
    /** Still air, with mist near the ground. */
    MIST;

    /** Its values. */
    public Weather weather() {
        return switch (this) {
            case CLEAR -> Weather.CLEAR;
            case OVERCAST -> Weather.OVERCAST;
            case RAIN -> Weather.RAIN;
            case STORM -> Weather.STORM;
            case SNOW -> Weather.SNOW;
            case MIST -> Weather.MIST;
        };
    }
}
