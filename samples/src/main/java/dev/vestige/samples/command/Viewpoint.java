package dev.vestige.samples.command;

import dev.vestige.samples.options.Size;
import dev.vestige.samples.options.UsageException;
import dev.vestige.samples.play.Orbit;
import dev.vestige.scene.Camera;
import dev.vestige.scene.Framing;
import dev.vestige.scene.Lens;
import dev.vestige.scene.Scene;
import dev.vestige.scene.mesh.Bounds;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that place {@code view}'s camera. What they leave open is chosen to frame the model. */
final class Viewpoint {
    @Option(names = "--eye", paramLabel = "x,y,z", description = "Where the camera stands.")
    @Nullable
    String eye;

    @Option(names = "--target", paramLabel = "x,y,z", description = "What it looks at. Default: the model's centre.")
    @Nullable
    String target;

    @Option(names = "--fov", paramLabel = "DEGREES", description = "The vertical field of view. Default: 40.")
    double fovDegrees = 40;

    /** Starts to gather what the camera must show. */
    Framing framing(Size size) {
        if (!(fovDegrees >= 0.01 && fovDegrees <= 179)) {
            throw new UsageException("--fov: " + fovDegrees + " is not from 0.01 to 179 degrees");
        }
        Camera camera =
                Camera.framing(Bounds.EMPTY).setLens(new Lens.Perspective((float) Math.toRadians(fovDegrees), 1, 2));
        return new Framing(camera, (float) size.width() / size.height());
    }

    Orbit orbit(Scene scene, Framing framing) {
        Camera camera = framing.fit();
        Bounds reach = framing.bounds();
        Vector3f centre = reach.centre(new Vector3f());
        Vector3f to = target == null ? centre : point("--target", target);
        Vector3f from =
                eye == null ? camera.position(new Vector3f()).sub(centre).add(to) : point("--eye", eye);
        if (!(from.distanceSquared(to) > 0)) {
            throw new UsageException("--eye and --target are the same point: the camera needs a direction");
        }
        return new Orbit(scene, camera.lookAt(from, to).fitDepth(reach), to, reach);
    }

    private static Vector3f point(String option, String text) {
        String[] parts = text.split(",", -1);
        Vector3f point = new Vector3f(Float.NaN);
        try {
            for (int axis = 0; axis < 3 && parts.length == 3; axis++) {
                point.setComponent(axis, Float.parseFloat(parts[axis]));
            }
        } catch (NumberFormatException e) {
            point.set(Float.NaN);
        }
        if (!Float.isFinite(point.lengthSquared())) {
            throw new UsageException(option + ": '" + text + "' is not a point x,y,z, such as 0,1.5,4");
        }
        return point;
    }
}
