package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.CLEAR;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;

import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.Binding;
import dev.vestige.rhi.resource.Texture;

/** Which way is up, where things start, and how far depth runs. */
final class ConventionCases extends Cases {

    ConventionCases(Rig rig) {
        super(rig);
    }

    @Case
    void clipSpaceHasXRightAndYUp() {
        Texture target = beginOnTarget(4, 4);
        use(quads());
        quad(new Vec4(0.5, 1, 1, 0), RED, 0, 0);
        end();
        expect(target, "...R ...R .... ....");
    }

    @Case
    void clipsDepthBelowZeroAndAboveOne() {
        Texture target = beginOnTarget(4, 1);
        use(quads());
        // The pixels' centres lie at depths -0.25, 0.25, 0.75 and 1.25.
        quad(new Vec4(-1, 1, 1, -1), RED, -0.5, 1.5);
        end();
        expect(target, ".RR.");
    }

    @Case
    void samplesRowZeroAtVZero() {
        expect(show(sampled(texture("RG BW")), 2, 2), "RG BW");
    }

    @Case
    void samplesADrawnTextureUpright() {
        Texture drawn = beginOnTarget(2, 2);
        use(quads());
        rectangle(0, 0, 1, 1, RED);
        end();
        sample(sampled(drawn), 0.25, 0.25, 0).assertNear(RED, 0, "the top left");
        expect(show(sampled(drawn), 2, 2), "R. ..");
    }

    @Case
    void fragCoordStartsAtTheTopLeftPixelsCentre() {
        Texture target = beginOnTarget(2, 2);
        use(quads(Shaders.fragment("", "result = vec4(gl_FragCoord.xy - 0.5, 0, 1);")));
        fill(WHITE);
        end();
        expect(target, "KR GY");
    }

    @Case
    void fragCoordIgnoresTheViewport() {
        Texture target = beginOnTarget(2, 3);
        use(quads(Shaders.fragment("", "result = vec4(gl_FragCoord.xy - 0.5, 0, 1);")));
        commands.setViewport(1, 1, 1, 1);
        fill(WHITE);
        end();
        expect(target, ".. .Y ..");
    }

    @Case
    void fragCoordFetchesTheSamePixelOfATexture() {
        Binding image = sampled(texture("RG BW YK"));
        Texture target = beginOnTarget(2, 3);
        use(
                Shaders.fragment(
                        Shaders.sampler("sampler2D"), "result = texelFetch(image, ivec2(gl_FragCoord.xy), 0);"),
                image);
        fill(WHITE);
        end();
        expect(target, "RG BW YK");
    }

    @Case
    void fragCoordHoldsClipDepthAndInverseW() {
        Texture target = beginOnTarget(4, 1);
        ShaderSource far = Shaders.vertex(
                "", "gl_Position = 4.0 * vec4((gl_VertexIndex & 2) * 2 - 1, (gl_VertexIndex & 1) * 4 - 1, 0.375, 1);");
        use(pipeline(far, Shaders.probe("", "vec4(gl_FragCoord.zw, 0, 0)")));
        commands.draw(0, 3, 1);
        end();
        probed(target).assertNear(new Vec4(0.375, 0.25, 0, 0), 1e-6, "gl_FragCoord.zw");
    }

    @Case
    void pointCoordRunsRightAndDown() {
        Texture target = beginOnTarget(1, 1);
        // The point lies up and to the left of the pixel's centre.
        use(pipeline(
                        Shaders.vertex("", "gl_Position = vec4(-0.5, 0.5, 0, 1); gl_PointSize = 1.0;"),
                        Shaders.fragment("", "result = vec4(step(0.6, gl_PointCoord), 0, 1);"))
                .primitive(Primitive.POINTS));
        commands.draw(0, 1, 1);
        end();
        expect(target, "Y");
    }

    @Case
    void derivativesRunRightAndDown() {
        probe(Shaders.probe("", "vec4(dFdx(uv.x), dFdy(uv.y), dFdx(gl_FragCoord.x), dFdy(gl_FragCoord.y))"), CLEAR)
                .assertNear(new Vec4(0.25, 1, 1, 1), 1e-4, "the derivatives");
    }

    @Case
    void interpolatesWithPerspective() {
        Texture target = beginOnTarget(4, 1);
        use(pipeline(Shaders.vertex("", """
      uv = vec2(gl_VertexIndex >> 1, gl_VertexIndex & 1);
      gl_Position = vec4(uv * 2 - 1, 0, 1) * (1 + 2 * uv.x);
      """), Shaders.probe("", "uv.xxxx")).primitive(Primitive.TRIANGLE_STRIP));
        commands.draw(0, 4, 1);
        end();
        // With w from 1 to 3, the value a fraction t across is t / (3 - 2t).
        probed(target).assertNear(new Vec4(1 / 22.0, 1 / 6.0, 5 / 14.0, 0.7), 1e-3, "the varying");
    }

    @Case
    void viewportStartsAtTheTopLeftAndKeepsYUp() {
        Texture target = beginOnTarget(4, 4);
        use(quads());
        commands.setViewport(1, 0, 3, 2);
        fill(RED);
        quad(new Vec4(-1, 1, 1, 0), GREEN, 0, 0);
        end();
        expect(target, ".GGG .RRR .... ....");
    }

    @Case
    void viewportClipsWhatLiesOutsideIt() {
        Texture target = beginOnTarget(4, 3);
        use(quads());
        commands.setViewport(1, 1, 2, 1);
        quad(new Vec4(-9, 9, 9, -9), RED, 0, 0);
        end();
        expect(target, ".... .RR. ....");
    }

    @Case
    void scissorStartsAtTheTopLeft() {
        Texture target = beginOnTarget(4, 4);
        use(quads());
        commands.setScissor(1, 0, 2, 3);
        fill(RED);
        commands.setScissor(3, 3, 1, 1);
        fill(GREEN);
        end();
        expect(target, ".RR. .RR. .RR. ...G");
    }

    @Case
    void emptyScissorDrawsNothing() {
        Texture target = beginOnTarget(2, 1);
        use(quads());
        fill(GREEN);
        commands.setScissor(1, 0, 0, 1);
        fill(RED);
        end();
        expect(target, "GG");
    }

    @Case
    void viewportAndScissorAreIndependentAndOutlastThePipeline() {
        Texture target = beginOnTarget(4, 2);
        commands.setScissor(1, 0, 3, 1);
        use(quads().cull(Cull.FRONT));
        commands.setViewport(0, 0, 3, 2);
        use(quads());
        fill(RED);
        end();
        expect(target, ".RR. ....");
    }

    @Case
    void eachPassStartsWithTheWholeViewportAndScissor() {
        Texture target = beginOnTarget(2, 2);
        commands.setViewport(0, 0, 1, 1);
        commands.setScissor(0, 0, 1, 1);
        use(quads());
        fill(RED);
        end();
        begin(kept(target));
        use(quads());
        rectangle(0, 1, 2, 1, GREEN);
        commands.setViewport(0, 0, 1, 1);
        fill(BLUE);
        end();
        expect(target, "B. GG");
    }
}
