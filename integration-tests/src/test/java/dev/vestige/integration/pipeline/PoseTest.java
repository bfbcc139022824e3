package dev.vestige.integration.pipeline;

import static dev.vestige.integration.pipeline.Shots.assertColor;
import static dev.vestige.integration.pipeline.Shots.plainScene;
import static dev.vestige.integration.pipeline.Shots.square;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vestige.pipeline.Renderer;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.testing.junit.OnEachBackend;
import dev.vestige.rhi.testing.picture.Picture;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Model;
import dev.vestige.scene.ModelNode;
import dev.vestige.scene.Node;
import dev.vestige.scene.Scene;
import dev.vestige.scene.animation.Skin;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Attribute;
import dev.vestige.scene.mesh.Mesh;
import dev.vestige.scene.mesh.MorphTarget;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Skins and morphs beyond what the reference models have. */
class PoseTest {
    private static final Material WHITE = Material.unlit(Color.WHITE);

    /** A small square, bound evenly to the last eight of a skin's joints, which are nodes 1 and up. */
    static Model skinned(int jointCount) {
        int[] joints = new int[32];
        float[] weights = new float[32];
        Arrays.setAll(joints, i -> jointCount - 1 - i % 8);
        Arrays.fill(weights, 1);
        Model.Builder model = Model.builder();
        ModelNode.Builder body = model.addNode("body")
                .part(square(0.5f).influences(8, joints, weights).build(), WHITE);
        body.skin(Skin.of(IntStream.range(0, jointCount)
                .map(i -> model.addNode("joint " + i).index())
                .toArray()));
        return model.build();
    }

    /** A small square whose target i moves it i / 100 metres to the right. */
    static Model morphed(int targets) {
        Mesh.Builder mesh = square(0.5f);
        for (int i = 0; i < targets; i++) {
            float x = i / 100f;
            mesh.morphTarget(MorphTarget.named("").with(Attribute.POSITION, x, 0, 0, x, 0, 0, x, 0, 0, x, 0, 0));
        }
        Model.Builder model = Model.builder();
        model.addNode("body").part(mesh.build(), WHITE);
        return model.build();
    }

    @OnEachBackend
    void twoActorsOfAThousandJointsShareADrawAndKeepTheirOwnPoses(Device device) {
        Scene scene = plainScene();
        Model model = skinned(1000);
        scene.add(model).node("joint 999").setPosition(8, 0, 0);
        scene.add(model).node("joint 992").setPosition(0, 8, 0);
        try (Renderer renderer = Renderer.create(device)) {
            Picture picture = Shots.take(renderer, scene, Shots.frontCamera());
            assertColor(picture, 1, 0, 1, 1, 1);
            assertColor(picture, 0, 1, 1, 1, 1);
            assertColor(picture, 0, 0, 0, 0, 0);
            assertThat(renderer.report().draws()).isEqualTo(1);
        }
    }

    @OnEachBackend
    void aPoseBringsAMeshIntoViewFromOutside(Device device) {
        Scene scene = plainScene();
        Actor actor = scene.add(skinned(8)).setPosition(50, 0, 0);
        try (Renderer renderer = Renderer.create(device)) {
            Shots.take(renderer, scene, Shots.frontCamera());
            assertThat(renderer.report().draws()).isZero();
            actor.node("joint 3").setPosition(-400, 0, 0);
            assertColor(Shots.take(renderer, scene, Shots.frontCamera()), 0, 0, 1, 1, 1);
        }
    }

    @OnEachBackend
    void aHundredMorphTargetsAddUpByTheirWeights(Device device) {
        Scene scene = plainScene();
        Node body = scene.add(morphed(101)).node("body");
        try (Renderer renderer = Renderer.create(device)) {
            body.setMorphWeight(100, 1).setMorphWeight(25, 2);
            assertColor(Shots.take(renderer, scene, Shots.frontCamera()), 1.5, 0, 1, 1, 1);
            body.setMorphWeight(100, -2).setMorphWeight(25, 4);
            Picture picture = Shots.take(renderer, scene, Shots.frontCamera());
            assertColor(picture, -1, 0, 1, 1, 1);
            assertColor(picture, 1.5, 0, 0, 0, 0);
        }
    }
}
