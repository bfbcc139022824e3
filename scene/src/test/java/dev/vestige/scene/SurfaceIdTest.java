package dev.vestige.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Shapes;
import org.junit.jupiter.api.Test;

class SurfaceIdTest {
    private final Scene scene = new Scene();

    private Node cube() {
        return scene.add(Shapes.cube(1), Material.unlit(Color.WHITE));
    }

    @Test
    void childrenInheritTheIdUntilTheyChoose() {
        Node parent = cube().setSurfaceId(SurfaceId.USER);
        Node child = cube();
        assertThat(child.surfaceId()).isEqualTo(SurfaceId.SCENE);
        assertThat(child.setParent(parent).surfaceId()).isEqualTo(SurfaceId.USER);
        assertThat(child.setSurfaceId(SurfaceId.SCENE).surfaceId()).isEqualTo(SurfaceId.SCENE);
        parent.setSurfaceId(SurfaceId.EFFECT);
        assertThat(child.setSurfaceId(null).surfaceId()).isEqualTo(SurfaceId.EFFECT);
        assertThat(scene.drawables().surfaceId(1)).isEqualTo(SurfaceId.EFFECT);
    }
}
