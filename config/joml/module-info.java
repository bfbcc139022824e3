/**
 * JOML's descriptor as the compiler and Javadoc see it. The real one has an optional dependency on an incubator
 * module, about which Java 17's tools always warn, and a warning fails the build.
 */
module org.joml {
    exports org.joml;
}
