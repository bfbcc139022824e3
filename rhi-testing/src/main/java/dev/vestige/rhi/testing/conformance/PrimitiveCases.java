package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Bytes.floats;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;

import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.pipeline.VertexFormat;
import dev.vestige.rhi.pipeline.VertexLayout;
import dev.vestige.rhi.pipeline.VertexLayout.Step;
import dev.vestige.rhi.pipeline.Winding;
import dev.vestige.rhi.resource.Buffer;
import dev.vestige.rhi.resource.BufferUsage;
import dev.vestige.rhi.resource.Texture;

/** Points, lines, triangles and strips, and which way they face. */
final class PrimitiveCases extends Cases {
    private static final ShaderSource PLACED = Shaders.vertex(
            "layout(location = 0) in vec2 pixel;",
            "gl_Position = vec4(pixel.x / 2 - 1, 1 - pixel.y / 2, 0, 1); gl_PointSize = 1.0;");

    PrimitiveCases(Rig rig) {
        super(rig);
    }

    @Case
    void drawsAPixelForEachPoint() {
        expect(draw(Primitive.POINTS, Cull.BACK, 0.5, 0.5, 2.5, 1.5, 3.5, 3.5), "W... ..W. .... ...W");
    }

    @Case
    void drawsSeparateLinesOnePixelWide() {
        expect(draw(Primitive.LINES, Cull.BACK, -1, 0.5, 5, 0.5, 2.5, -1, 2.5, 5), "WWWW ..W. ..W. ..W.");
    }

    @Case
    void coversThePixelsWhoseCentresAreInATriangle() {
        expect(draw(Primitive.TRIANGLES, Cull.NONE, 0, 0, 0, 3.75, 3.75, 0), "WWW. WW.. W... ....");
    }

    @Case
    void keepsOneFacingAlongAStrip() {
        expect(draw(Primitive.TRIANGLE_STRIP, Cull.BACK, 0, 0, 0, 2, 2, 0, 2, 2, 3, 0, 3, 2), "WWW. WWW. .... ....");
    }

    @Case
    void ignoresLeftoverVertices() {
        expect(draw(Primitive.TRIANGLES, Cull.NONE, 0, 0, 0, 1.5, 1.5, 0, 4, 4, 0, 4), "W... .... .... ....");
    }

    @Case
    void drawsBothFacesWithoutCulling() {
        expect(bothFaces(Shaders.FLAT, Cull.NONE, Winding.COUNTER_CLOCKWISE), "RG");
    }

    @Case
    void cullsClockwiseTrianglesAsBackFaces() {
        expect(bothFaces(Shaders.FLAT, Cull.BACK, Winding.COUNTER_CLOCKWISE), "R.");
    }

    @Case
    void cullsFrontFaces() {
        expect(bothFaces(Shaders.FLAT, Cull.FRONT, Winding.COUNTER_CLOCKWISE), ".G");
    }

    @Case
    void swapsTheFacesWhenTheFrontIsClockwise() {
        expect(bothFaces(Shaders.FLAT, Cull.BACK, Winding.CLOCKWISE), ".G");
    }

    @Case
    void tellsTheShaderWhichFaceItSees() {
        ShaderSource facing = Shaders.fragment("", "result = gl_FrontFacing ? vec4(1) : vec4(0, 0, 0, 1);");
        expect(bothFaces(facing, Cull.NONE, Winding.COUNTER_CLOCKWISE), "WK");
        expect(bothFaces(facing, Cull.NONE, Winding.CLOCKWISE), "KW");
    }

    /** Draws vertices that are given in pixels from the top left. */
    private Texture draw(Primitive primitive, Cull cull, double... pixels) {
        Buffer vertices = buffer(floats(pixels), BufferUsage.VERTEX);
        Texture target = beginOnTarget(4, 4);
        use(pipeline(PLACED, Shaders.FLAT)
                .vertexLayouts(VertexLayout.packed(Step.VERTEX, 0, VertexFormat.FLOAT2))
                .primitive(primitive)
                .cull(cull));
        commands.setVertexBuffer(0, vertices, 0);
        commands.draw(0, pixels.length / 2, 1);
        end();
        return target;
    }

    /** Draws a red, counter-clockwise pixel and a green, clockwise one. */
    private Texture bothFaces(ShaderSource fragment, Cull cull, Winding front) {
        Texture target = beginOnTarget(2, 1);
        use(quads(fragment).cull(cull).front(front));
        rectangle(0, 0, 1, 1, RED);
        rectangle(2, 0, -1, 1, GREEN);
        end();
        return target;
    }
}
