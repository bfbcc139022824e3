package dev.vestige.features.foliage.field;

/** A component of a scene or a view, which paints the fields' bounds and contents on the surfaces that it shows. */
public enum FieldDebug {
    /** Each field is washed blue and has a yellow border. A push is red, with its X in green and its Z in blue. */
    ON,

    /** Nothing is painted, as without this component. */
    OFF
}
