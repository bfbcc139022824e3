package dev.vestige.scene.material;

import org.joml.Matrix4d;
import org.joml.Matrix4fc;
import org.joml.Vector2fc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/**
 * Takes named values of each {@link ParameterType}. A {@link MaterialShader} declares a parameter with its default, and
 * a {@link Material} gives one another value.
 *
 * @param <T> the type of the copies
 */
public sealed interface Parameterized<T> permits Material, MaterialShader {
    /**
     * Returns a copy with a value given as numbers. The other methods all call this one.
     *
     * @throws IllegalArgumentException if the name, the type or a number is not valid; the message says what is
     */
    T withParameter(String name, ParameterType type, double... components);

    /** Returns a copy with a {@code float}. */
    default T withParameter(String name, float value) {
        return withParameter(name, ParameterType.FLOAT, value);
    }

    /** Returns a copy with an {@code int}. */
    default T withParameter(String name, int value) {
        return withParameter(name, ParameterType.INT, value);
    }

    /** Returns a copy with a {@code bool}. */
    default T withParameter(String name, boolean value) {
        return withParameter(name, ParameterType.BOOL, value ? 1 : 0);
    }

    /** Returns a copy with a {@code vec2}. */
    default T withParameter(String name, Vector2fc value) {
        return withParameter(name, ParameterType.VEC2, value.x(), value.y());
    }

    /** Returns a copy with a {@code vec3}. */
    default T withParameter(String name, Vector3fc value) {
        return withParameter(name, ParameterType.VEC3, value.x(), value.y(), value.z());
    }

    /** Returns a copy with a {@code vec4}. */
    default T withParameter(String name, Vector4fc value) {
        return withParameter(name, ParameterType.VEC4, value.x(), value.y(), value.z(), value.w());
    }

    /** Returns a copy with a colour. */
    default T withParameter(String name, Color value) {
        return withParameter(name, ParameterType.COLOR, value.r(), value.g(), value.b(), value.a());
    }

    /** Returns a copy with a {@code mat4}. */
    default T withParameter(String name, Matrix4fc value) {
        return withParameter(name, ParameterType.MAT4, new Matrix4d(value).get(new double[16]));
    }
}
