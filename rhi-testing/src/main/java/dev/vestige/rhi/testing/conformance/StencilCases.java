package dev.vestige.rhi.testing.conformance;

import static dev.vestige.rhi.testing.conformance.Vec4.BLUE;
import static dev.vestige.rhi.testing.conformance.Vec4.GREEN;
import static dev.vestige.rhi.testing.conformance.Vec4.RED;
import static dev.vestige.rhi.testing.conformance.Vec4.WHITE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.StencilState;
import dev.vestige.rhi.pipeline.StencilState.Action;
import dev.vestige.rhi.resource.Compare;
import dev.vestige.rhi.resource.Format;
import dev.vestige.rhi.resource.Texture;

/** Stencil tests and actions. */
final class StencilCases extends Cases {
    private final Texture target = target(3, 1);
    private final Texture stencil = texture(drawable(Format.DEPTH24_STENCIL8, 3, 1));

    StencilCases(Rig rig) {
        super(rig);
    }

    @Case
    void comparesTheReferenceWithTheStoredValue() {
        begin(cleared(target), cleared(stencil));
        for (int x = 0; x < 3; x++) {
            use(quads().stencil(StencilState.writing(129 - x)));
            column(x, RED, 0);
        }
        end();
        for (Compare compare : Compare.values()) {
            begin(cleared(target), kept(stencil));
            use(quads().stencil(StencilState.testing(compare, 128)));
            fill(WHITE);
            end();
            assertEquals(DepthCases.passesWhenLessEqualGreater(compare), sketch(target, 0, 0), compare.name());
        }
    }

    @Case
    void keepsTheClearedValue() {
        expectAction(200, Action.KEEP, 200);
    }

    @Case
    void zeroes() {
        expectAction(200, Action.ZERO, 0);
    }

    @Case
    void replacesWithTheReference() {
        expectAction(200, Action.REPLACE, 7);
    }

    @Case
    void incrementsUpTo255() {
        expectAction(254, Action.INCREMENT, 255);
        expectAction(255, Action.INCREMENT, 255);
    }

    @Case
    void decrementsDownToZero() {
        expectAction(1, Action.DECREMENT, 0);
        expectAction(0, Action.DECREMENT, 0);
    }

    @Case
    void invertsAllEightBits() {
        expectAction(55, Action.INVERT, 200);
    }

    @Case
    void choosesTheActionByWhichTestFailed() {
        clear.stencil(7).depth(0.5f);
        begin(cleared(target), cleared(stencil));
        use(quads().stencil(StencilState.writing(128)));
        column(0, RED, 0);
        use(quads().depth(DepthState.testing(Compare.LESS))
                .stencil(new StencilState(Compare.EQUAL, 7, Action.DECREMENT, Action.ZERO, Action.INVERT)));
        column(0, RED, 0.25);
        column(1, RED, 0.75);
        column(2, RED, 0.25);
        mark(127, GREEN);
        mark(0, BLUE);
        mark(248, WHITE);
        end();
        expect(target, "GBW");
    }

    @Case
    void treatsBackFacesAlike() {
        begin(cleared(target), cleared(stencil));
        use(quads().stencil(StencilState.writing(7)));
        rectangle(2, 0, -1, 1, RED);
        use(quads().stencil(StencilState.testing(Compare.EQUAL, 7)));
        rectangle(3, 0, -3, 1, GREEN);
        end();
        expect(target, ".G.");
    }

    @Case
    void neitherTestsNorWritesWithTheNextPipeline() {
        begin(cleared(target), cleared(stencil));
        use(quads().stencil(new StencilState(Compare.NEVER, 7, Action.REPLACE, Action.KEEP, Action.KEEP)));
        column(0, RED, 0);
        use(quads());
        fill(BLUE);
        mark(7, GREEN);
        end();
        expect(target, "GBB");
    }

    private void expectAction(int before, Action action, int after) {
        clear.stencil(before);
        begin(cleared(target), cleared(stencil));
        use(quads().stencil(new StencilState(Compare.ALWAYS, 7, Action.KEEP, Action.KEEP, action)));
        fill(RED);
        mark(after, GREEN);
        end();
        assertEquals("GGG", sketch(target, 0, 0), action + " of " + before + " should give " + after);
    }

    /** Colours the pixels whose stencil has this value. */
    private void mark(int value, Vec4 color) {
        use(quads().stencil(StencilState.testing(Compare.EQUAL, value)));
        fill(color);
    }
}
