package dev.vestige.features.environment.water;

import dev.vestige.scene.Scene;
import dev.vestige.scene.Wetness;
import dev.vestige.scene.material.Color;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One body of water as a view sees it in this frame. It writes the block {@code Water} of {@code water.glsl}. */
final class Body {
    static final int BYTES = 256;

    /** The pattern of raindrops repeats after this distance and this time. */
    private static final double RAIN_METRES = 64;

    private static final double RAIN_SECONDS = 64;

    /** The corners of a box in the world that holds the waves. */
    final Vector3f least = new Vector3f();

    final Vector3f most = new Vector3f();

    /** Cells along each side of its grid. */
    int cells;

    boolean refracts;
    boolean holdsEye;
    float level;

    /** Takes a body's place, and says whether any of it can be seen. */
    boolean place(Water water, Vector3fc eye, Matrix4fc viewProjection) {
        Plan plan = water.plan();
        Matrix4fc world = plan.world;
        level = plan.level();
        float x = (Math.abs(world.m00()) * water.width() + Math.abs(world.m20()) * water.length()) / 2;
        float y = water.waves().reach();
        float z = (Math.abs(world.m02()) * water.width() + Math.abs(world.m22()) * water.length()) / 2;
        world.getTranslation(least).sub(x, y, z);
        world.getTranslation(most).add(x, y, z);
        refracts = water.style().refraction() > 0;
        holdsEye = water.contains(eye.x(), eye.y(), eye.z());
        return plan.area() != 0
                && (holdsEye || viewProjection.testAab(least.x, least.y, least.z, most.x, most.y, most.z));
    }

    /** The {@code fineness} is the cells of the grid along the longest wave, next to the eye. */
    void write(Water water, Vector3fc eye, int fineness, ByteBuffer block) {
        WaterStyle style = water.style();
        Waves waves = water.waves();
        Scene scene = water.node().scene();
        writeGrid(water, eye, fineness, block);
        for (int i = 0; i < Waves.COUNT; i++) block.putFloat(waves.phaseAt(i, eye.x(), eye.z()));
        for (int i = Waves.GROUP; i < Waves.COUNT; i++) block.putFloat(waves.amplitude(i));
        put(block, style.shallowColor(), 1 / style.clarityMetres());
        put(block, style.deepColor(), style.foamMetres());
        put(block, style.caustics(), style.refraction(), waves.radiansPerMetre(), waves.steepness());
        Wetness wetness = scene.component(Wetness.class);
        float rain = wetness == null ? 0 : wetness.rain();
        put(block, eye.x() % RAIN_METRES, eye.z() % RAIN_METRES, scene.time() % RAIN_SECONDS, rain);
    }

    /**
     * The grid is finest at the point nearest the eye, and each line lies at a hyperbolic sine from there. Its cells are thus
     * about as large on the screen wherever they are, and a sea needs few more than a pond.
     */
    private void writeGrid(Water water, Vector3fc eye, int fineness, ByteBuffer block) {
        Plan plan = water.plan();
        Matrix4fc world = plan.world;
        double halfWidth = water.width() / 2.0;
        double halfLength = water.length() / 2.0;
        double u = Math.max(Math.min(plan.across(eye.x(), eye.z()), halfWidth), -halfWidth);
        double v = Math.max(Math.min(plan.along(eye.x(), eye.z()), halfLength), -halfLength);
        double x = u * world.m00() + v * world.m20() + world.m30() - eye.x();
        double y = (double) level - eye.y();
        double z = u * world.m02() + v * world.m22() + world.m32() - eye.z();
        double scale = Math.sqrt(Math.abs(plan.area()));
        double wave = water.style().waveLengthMetres() / scale;
        double spread = wave + Math.sqrt(x * x + y * y + z * z) / scale;
        cells = (int) Math.ceil(2 * fineness * asinh(Math.max(halfWidth, halfLength) / wave));
        put(block, x, y, z, cells);
        put(block, spread * world.m00(), spread * world.m02(), spread * world.m20(), spread * world.m22());
        put(
                block,
                asinh((-halfWidth - u) / spread),
                asinh((-halfLength - v) / spread),
                asinh((halfWidth - u) / spread),
                asinh((halfLength - v) / spread));
        double overEye = water.heightAt(eye.x(), eye.z()) - eye.y();
        put(block, water.node().receivesShadows() ? 1 : 0, overEye, 0, 0);
    }

    private static double asinh(double value) {
        return Math.copySign(Math.log(Math.abs(value) + Math.sqrt(value * value + 1)), value);
    }

    private static void put(ByteBuffer block, Color color, float last) {
        put(block, color.r(), color.g(), color.b(), last);
    }

    private static void put(ByteBuffer block, double x, double y, double z, double w) {
        block.putFloat((float) x).putFloat((float) y).putFloat((float) z).putFloat((float) w);
    }
}
