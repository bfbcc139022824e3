package dev.vestige.pipeline.feature;

import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.Size;
import dev.vestige.pipeline.graph.Stage;
import dev.vestige.pipeline.graph.StageHook;
import dev.vestige.pipeline.graph.Target;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Resource;
import dev.vestige.scene.SurfaceId;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes what an {@link Effect} adds to one view's frame, during {@link Effect#declare}. */
public interface FrameBuilder extends DepthStages {
    /** The view that is being declared. It stays up to date, so tasks can keep it. */
    ViewContext view();

    /**
     * Answers a question about the view, and asks it again in every frame. When the answer changes, the view is declared
     * anew. To allocate nothing, answer with a boolean, an enum or an object that already exists.
     */
    <T extends @Nullable Object> T watch(Function<ViewContext, T> question);

    /**
     * Returns {@code now}, but in a warm-up each answer in turn, with every combination of the other questions. Declare as
     * though the answer were true to the scene. Each question doubles a warm-up's cases, and it takes at most 10.
     *
     * @param question any key; equal ones get the same answer in all effects and views
     */
    boolean suppose(Object question, boolean now);

    /** Runs a task in every frame, just before this view's passes: set the parameters and upload what it needs there. */
    void beforeDrawing(Runnable task);

    /** Closes a resource when this declaration ends, and returns it. That suits what belongs to a view. */
    <R extends Resource> R own(R resource);

    /**
     * Makes an image that this view keeps for its next frame. The view is declared anew when that would change its size. The
     * next declaration's history of the same name, format and size has its contents.
     */
    History history(String name, Format format, Size size);

    /**
     * {@code scene-color}: exposed linear light, premultiplied by its coverage in alpha. The graph sees to its encoding, to
     * blending in linear light, and to keeping each pixel's ID.
     */
    Target sceneColor();

    /** Each pixel's {@link SurfaceId}, to read: {@code uint sceneIdHere()}, {@code sceneIdAt(uv)} and {@code sceneIdFetch(texel)}. */
    Target sceneIds();

    /** {@code scene-depth}: reversed, so 1 is the near plane and 0 the far one. */
    Target sceneDepth();

    /**
     * Metres along the view's axis, to read after the opaque stage: {@code float viewDepthHere()}, {@code viewDepthAt(uv)} and
     * {@code viewDepthFetch(texel)}. Where nothing was drawn it is {@code depthRange.y}. It comes from depth or from depth-W.
     */
    Target viewDepth();

    /**
     * {@code depth-w}: view depth in red, never filtered, from a pre-pass that exists only if something reads this. It can
     * be read at any point of the frame, if the settings
     * {@linkplain dev.vestige.pipeline.settings.RenderSettings#hasPrePass allow a pre-pass}.
     */
    Target depthW();

    /** As {@link #depthW}, to read anywhere. It has half the width and height, unless something else needs all. */
    Target halfDepthW();

    /** {@code final-color}: scene colour at the picture's size, read through the warp hooks, on its way to tone mapping. */
    Target finalColor();

    /** {@code picture}: the tone-mapped result, read and written as linear values from 0 to 1. */
    Target picture();

    /** Adds a stage. It is dropped if nothing reads what it writes. */
    void add(Point point, Stage stage);

    /** Adds GLSL to the scene's materials. Hooks of one name are taken to be the same in all the scene's views. */
    void add(MaterialHook hook);

    /** Adds GLSL to the stages that call its kind. Those that shade surfaces call {@code LIGHT} and {@code FOG}. */
    void add(StageHook hook);

    /** Adds draws to every stage of these kinds, after the scene's own surfaces. */
    void draw(Drawing drawing, GeometryPass... passes);

    /**
     * Adds solid draws to the stages that look through the view's camera: the pre-pass and the opaque stage. They come
     * before the scene's surfaces, so what they cover is not shaded. They cast no shadows, and leave cached ones as they are.
     */
    void drawForCamera(Drawing drawing);

    /** Adds draws to the start of the translucent stage, so that every blended mesh and quad is drawn over them. */
    void drawUnderTranslucency(Drawing drawing);

    /** Adds draws to the depth stages that look from elsewhere than the camera. Shadow maps are then drawn in every frame. */
    void drawForDepthStages(Drawing drawing);

    /** Has the stage of a blended pass read view depth at its own pixel, for draws with soft edges. */
    void readViewDepthIn(GeometryPass pass);

    /** The declaration's one object of a type, made if need be. Features that build on each other meet through it. */
    <T> T shared(Class<T> type, Supplier<T> maker);

    /**
     * Runs a task if a stage's shaders do not compile, just before that is thrown. An effect that runs users' GLSL can then
     * leave it out of later frames.
     */
    void whenBroken(Stage stage, Runnable task);

    /** Has the report list a feature that adds nothing itself, but serves others. */
    void noteInUse();

    /** Notes in the report that something is left out of this view, and why. */
    void decline(String name, String reason);
}
