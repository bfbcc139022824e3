package dev.vestige.pipeline.grading;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.MatrixParameter;
import dev.vestige.pipeline.feature.Point;
import dev.vestige.pipeline.feature.VectorParameter;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageHook;
import java.util.Objects;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A view's {@link Grading}, folded into one matrix, one power and one multiply-add for each pixel. */
final class FoldedGrading implements Runnable {
    private static final Glsl GLSL =
            Glsl.read("vestige/grading.glsl", Grading.class.getResourceAsStream("grading.glsl"));
    private static final float MIDDLE_GREY = 0.18f;
    private static final float TINT_REACH = 0.02f;

    /** Bradford's cone responses, in which a change of light is a scale of each channel. */
    private static final Matrix3f XYZ_TO_CONES = new Matrix3f(
                    0.8951f, 0.2664f, -0.1614f, -0.7502f, 1.7135f, 0.0367f, 0.0389f, -0.0685f, 1.0296f)
            .transpose();

    private static final Matrix3f RGB_TO_XYZ =
            new Matrix3f(0.4124f, 0.3576f, 0.1805f, 0.2126f, 0.7152f, 0.0722f, 0.0193f, 0.1192f, 0.9505f).transpose();
    private static final Matrix3f RGB_TO_CONES = XYZ_TO_CONES.mul(RGB_TO_XYZ, new Matrix3f());
    private static final Matrix3f CONES_TO_RGB = RGB_TO_CONES.invert(new Matrix3f());
    private static final Vector3f LUMINANCE = RGB_TO_XYZ.getRow(1, new Vector3f());

    private final ViewContext view;
    private final MatrixParameter matrix;
    private final VectorParameter scale;
    private final VectorParameter lift;
    private final Matrix3f linear = new Matrix3f();
    private final Matrix3f saturating = new Matrix3f();
    private final Matrix4f packed = new Matrix4f();
    private final Vector3f wanted = new Vector3f();
    private final Vector3f given = new Vector3f();

    FoldedGrading(ViewContext view, MatrixParameter matrix, VectorParameter scale, VectorParameter lift) {
        this.view = view;
        this.matrix = matrix;
        this.scale = scale;
        this.lift = lift;
    }

    void addTo(FrameBuilder frame) {
        frame.add(Point.AFTER_OPAQUE, Stage.filtering("grading", GLSL, frame.sceneColor()));
        frame.add(StageHook.of("grading", StageHook.Kind.GRADE, GLSL));
        frame.beforeDrawing(this);
    }

    @Override
    public void run() {
        Grading grading = Objects.requireNonNull(view.component(Grading.class));
        white(Grading.NEUTRAL.kelvin(), 0, wanted)
                .div(white(grading.kelvin(), grading.tint(), given))
                .mul((float) Math.pow(2, grading.exposureStops()));
        float saturation = grading.saturation();
        for (int column = 0; column < 3; column++) {
            given.set((1 - saturation) * LUMINANCE.get(column));
            saturating.setColumn(column, given.setComponent(column, given.x + saturation));
        }
        saturating.mul(CONES_TO_RGB, linear).scale(wanted).mul(RGB_TO_CONES);

        float contrast = grading.contrast();
        Grading.Channels gamma = grading.gamma();
        Grading.Channels black = grading.lift();
        Grading.Channels white = grading.gain();
        matrix.set(packed.set(linear)
                .m30(contrast / gamma.red())
                .m31(contrast / gamma.green())
                .m32(contrast / gamma.blue()));
        scale.set(
                (white.red() - black.red()) * pivot(contrast, gamma.red()),
                (white.green() - black.green()) * pivot(contrast, gamma.green()),
                (white.blue() - black.blue()) * pivot(contrast, gamma.blue()),
                0);
        lift.set(black.red(), black.green(), black.blue(), 0);
    }

    /** The factor that is left when contrast about middle grey and then gamma are written as one power. */
    private static float pivot(float contrast, float gamma) {
        return (float) Math.pow(MIDDLE_GREY, (1 - contrast) / gamma);
    }

    /** The cone responses to a black body of luminance 1, by Krystek's fit of its CIE 1960 coordinates. */
    private static Vector3f white(double kelvin, float tint, Vector3f dest) {
        double u = (0.860117757 + kelvin * (1.54118254e-4 + kelvin * 1.28641212e-7))
                / (1 + kelvin * (8.42420235e-4 + kelvin * 7.08145163e-7));
        double v = (0.317398726 + kelvin * (4.22806245e-5 + kelvin * 4.20481691e-8))
                / (1 + kelvin * (-2.89741816e-5 + kelvin * 1.61456053e-7));
        // Towards green, which at any temperature lies at a smaller u.
        u -= TINT_REACH * tint;
        return dest.set(1.5 * u / v, 1, (4 - u - 10 * v) / (2 * v)).mul(XYZ_TO_CONES);
    }
}
