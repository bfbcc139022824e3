package dev.vestige.features.decal.stain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.vestige.features.decal.art.MarkStyle;
import dev.vestige.features.decal.art.Placement;
import dev.vestige.scene.Hit;
import dev.vestige.scene.Node;
import dev.vestige.scene.Ray;
import dev.vestige.scene.Scene;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Shapes;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class StainsTest {
    private static final MarkStyle SPLAT = MarkStyle.BLOOD_SPLATTER;
    private static final Material WHITE = Material.lambert(Color.WHITE);

    private final Scene scene = new Scene();
    private final Node block = scene.add(Shapes.box(20, 2, 20), WHITE).setPosition(0, -1, 0);
    private final Stains stains = Stains.of(scene).addSurface(block);

    private static Placement at(float x, float y, float z) {
        return Placement.at(new Vector3f(x, y, z), new Vector3f(0, 1, 0));
    }

    private Hit hit(float x, float y, float alongX, float alongY) {
        return scene.raycast(new Ray(new Vector3f(x, y, 0), new Vector3f(alongX, alongY, 0)))
                .orElseThrow();
    }

    @Test
    void onlyTheTopsOfStainableNodesAndTheirChildrenAreAccepted() {
        Node group = scene.addNode();
        scene.add(Shapes.cube(1), WHITE).setParent(group).setPosition(5, 3, 0);

        assertThat(stains.accepts(hit(0, 9, 0, -1))).isTrue();
        assertThat(stains.accepts(hit(0, -9, 0, 1))).isFalse();
        assertThat(stains.accepts(hit(30, -1, -1, 0))).isFalse();
        assertThat(stains.accepts(hit(5, 9, 0, -1))).isFalse();
        assertThat(stains.addSurface(group).accepts(hit(5, 9, 0, -1))).isTrue();
        assertThat(Stains.of(new Scene()).accepts(hit(5, 9, 0, -1))).isFalse();
        assertThat(stains.removeSurface(group).accepts(hit(5, 9, 0, -1))).isFalse();
    }

    @Test
    void eachFloorAboveAnotherIsAStoreyOfItsOwnUntilTheyRepeat() {
        for (int floor = 1; floor <= 5; floor++) {
            stains.addSurface(scene.add(Shapes.box(4, 0.5f, 4), WHITE).setPosition(0, 3 * floor - 0.25f, 0));
        }
        for (int floor = 0; floor <= 5; floor++) stains.add(SPLAT, at(0, 3 * floor, 0));

        assertThat(stains.save()).extracting(StainRecord::storey).containsExactly(0, 1, 2, 3, 0, 1);
    }

    @Test
    void aWashForgetsWhatItCoversAndIsKeptOnlyWhileItCutsAStain() {
        stains.add(SPLAT, at(0, 0, 0));
        stains.add(SPLAT, at(2, 0, 0));
        stains.wash(new Vector3f(8, 0, 8), 1);
        stains.wash(new Vector3f(0, 5, 0), 9, 1);
        assertThat(stains.save()).hasSize(2);

        stains.wash(new Vector3f(), 2);
        stains.wash(new Vector3f(), 2);
        assertThat(stains.count()).isEqualTo(1);
        assertThat(stains.save()).extracting(StainRecord::isWash).containsExactly(false, true);

        stains.wash(new Vector3f(), Float.MAX_VALUE);
        assertThat(stains.count()).isZero();
        assertThat(stains.save()).isEmpty();
    }

    @Test
    void recordsHoldAgesAndReplaceWhatAnotherSceneHad() {
        stains.add(SPLAT, at(1, 0, 2).withRotation(0).withScale(2).withSeed(9), 3);
        stains.wash(new Vector3f(1, 0, 2), 0.25f, 0.5f);
        scene.advance(4);
        List<StainRecord> saved = stains.setTexelMetres(0.01f).save();
        assertThat(saved)
                .containsExactly(
                        new StainRecord("blood-splatter", 1, 0, 2, 0, 1, 0, 0, 0, -1, 2, 9, 0, 7, 0, 0),
                        new StainRecord("", 1, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0.25f, 0.5f));

        Stains other = Stains.of(new Scene());
        other.add(SPLAT, at(5, 0, 5));
        Runnable restore = other.prepareRestore(saved, name -> SPLAT);
        assertThat(other.save()).hasSize(1);
        other.setTexelMetres(0.04f);
        restore.run();
        assertThat(other.save()).isEqualTo(saved);
        assertThat(other.texelMetres()).isEqualTo(0.04f);
    }

    @Test
    void badInputGetsAClearErrorAndChangesNothing() {
        stains.add(SPLAT, at(0, 0, 0));
        StainRecord good = stains.save().get(0);
        StainRecord broken = new StainRecord("blood-splatter", Float.NaN, 0, 0, 0, 1, 0, 0, 0, -1, 1, 0, 0, 0, 0, 0);
        StainRecord lofty = new StainRecord("blood-splatter", 0, 0, 0, 0, 1, 0, 0, 0, -1, 1, 0, 4, 0, 0, 0);
        Hit top = hit(0, 9, 0, -1);

        assertRefused(() -> stains.add(SPLAT, hit(30, -1, -1, 0)), "slope is 90 degrees", "60");
        assertRefused(() -> stains.add(SPLAT.withSize(65), top), "width is 65.0", "64");
        assertRefused(() -> stains.add(SPLAT, at(0, 0, 0).withScale(1e-30f)), "width");
        assertRefused(() -> stains.add(SPLAT, at(0, 0, 1e6f)), "z is 1000000.0", "100000");
        assertRefused(() -> stains.add(SPLAT, at(0, 0, 0), Double.NaN), "age is NaN");
        assertRefused(() -> stains.wash(new Vector3f(Float.NaN), 1), "x is NaN");
        assertRefused(() -> stains.wash(new Vector3f(), 0), "radius is 0.0");
        assertRefused(() -> stains.wash(new Vector3f(), 1, -1), "reach is -1.0");
        assertRefused(() -> stains.setTexelMetres(0), "texel is 0.0", "0.005");
        assertRefused(() -> stains.restore(List.of(good, broken), name -> SPLAT), "record 1", "NaN");
        assertRefused(() -> stains.restore(List.of(lofty), name -> SPLAT), "storey is 4", "3");
        assertRefused(() -> stains.restore(List.of(good), name -> null), "no style is named 'blood-splatter'");
        assertRefused(() -> stains.addSurface(new Scene().addNode()), "another scene");
        stains.removeSurface(block);
        assertRefused(() -> stains.add(SPLAT, top), "not stainable", "addSurface");
        block.remove();
        assertRefused(() -> stains.add(SPLAT, top), "removed");
        assertThat(stains.accepts(top)).isFalse();
    }

    private void assertRefused(ThrowingCallable call, String... words) {
        List<StainRecord> before = stains.save();
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContainingAll(words);
        assertThat(stains.save()).isEqualTo(before);
    }
}
