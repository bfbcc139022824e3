package dev.vestige.features.decal.wound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    private final Random random = new Random(4);

    private Vector3f point(float half) {
        return new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat())
                .sub(0.5f, 0.5f, 0.5f)
                .mul(2 * half);
    }

    @ParameterizedTest
    @CsvSource({"1, 0.1", "32, 0.1", "256, 0.05", "256, 0.7"})
    void aPointsListHasEveryWoundThatReachesItNewestFirstAndNoneFarFromIt(int count, float half) {
        List<Imprint> imprints = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vector3f angles = point(3);
            Quaternionf turn = new Quaternionf().rotationXYZ(angles.x, angles.y, angles.z);
            imprints.add(new Imprint(
                    0,
                    point(0.5f),
                    new Vector3f(1 / half, 0, 0).rotate(turn),
                    new Vector3f(0, 2 / half, 0).rotate(turn),
                    new Vector3f(0, 0, 1 / half).rotate(turn),
                    List.of(),
                    Fence.NONE));
        }
        Grid grid = new Grid(new ArrayList<@Nullable Imprint>(imprints));
        float slack = 1.74f * grid.cellSide / half;
        for (int i = 0; i < 300; i++) {
            Vector3f point = point(half).add(imprints.get(i % count).centre());
            List<Integer> listed = listAt(grid, point);
            assertThat(listed).isSorted();
            for (int rank = 0; rank < count; rank++) {
                Vector3f inBox = imprints.get(rank).toBox(new Vector3f(point)).absolute();
                boolean reaches = inBox.get(inBox.maxComponent()) <= 1;
                boolean near = Math.max(inBox.x, inBox.z) <= 1 + slack && inBox.y <= 1 + 2 * slack;
                if (reaches || !near) assertThat(listed.contains(rank)).isEqualTo(reaches);
            }
        }
    }

    /** As the shader does, through floats. */
    private static List<Integer> listAt(Grid grid, Vector3f point) {
        Vector3f at = point.sub(grid.origin, new Vector3f()).div(grid.cellSide).floor();
        List<Integer> ranks = new ArrayList<>();
        if (at.x < 0 || at.y < 0 || at.z < 0 || at.x >= grid.size.x || at.y >= grid.size.y || at.z >= grid.size.z) {
            return ranks;
        }
        int entry = grid.cells[(int) (at.x + grid.size.x * (at.y + grid.size.y * at.z))];
        for (; entry != 0; entry = grid.links.get(entry >> 8)) ranks.add((int) (float) entry & 255);
        return ranks;
    }
}
