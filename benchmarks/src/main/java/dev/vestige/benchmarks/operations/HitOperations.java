package dev.vestige.benchmarks.operations;

import dev.vestige.benchmarks.operations.Operation.Work;
import dev.vestige.features.decal.Damage;
import dev.vestige.features.decal.Marks;
import dev.vestige.features.decal.stain.Stains;
import dev.vestige.samples.creatures.Move;
import dev.vestige.samples.creatures.Species;
import dev.vestige.scene.Actor;
import dev.vestige.scene.Hit;
import dev.vestige.scene.Model;
import dev.vestige.scene.Node;
import dev.vestige.scene.Ray;
import dev.vestige.scene.material.Color;
import dev.vestige.scene.material.Material;
import dev.vestige.scene.mesh.Shapes;
import java.util.List;
import org.joml.Vector3f;

/** Ray casts, and the marks that they leave. */
final class HitOperations {
    static final List<Operation> ALL = List.of(
            new Operation("rays-posed", "rays", 1000, 10_000, HitOperations::raysOnFoxes),
            new Operation("hits-wounds", "hits", 100, 1000, HitOperations::wounds),
            new Operation("hits-projected", "hits", 100, 1000, (rig, hits) -> onRock(rig, hits, Damage.BULLET)),
            new Operation("hits-cut", "hits", 100, 1000, (rig, hits) -> onRock(rig, hits, Damage.BLADE)),
            new Operation("hits-stains", "hits", 100, 1000, HitOperations::stains));

    private static final Material STONE = Material.lambert(Color.rgb(0.5f, 0.5f, 0.5f));
    private static final int FOXES = 20;

    private HitOperations() {}

    private static Work raysOnFoxes(Rig rig, int rays) {
        Actor[] foxes = pack(rig);
        for (Actor fox : foxes) rig.scene.raycast(rayAt(rig, fox, 0));
        return () -> {
            rig.scene.advance(0.1);
            for (int i = 0; i < rays; i++) rig.scene.raycast(rayAt(rig, foxes[i % FOXES], 0.1f));
        };
    }

    private static Work wounds(Rig rig, int hits) {
        return volley(rig, hits, Damage.BULLET, 0.1f, pack(rig));
    }

    private static Work onRock(Rig rig, int hits, Damage damage) {
        return volley(rig, hits, damage, 5, rig.scene.add(Shapes.sphere(8, 256, 128), STONE));
    }

    private static Work stains(Rig rig, int hits) {
        Node ground = rig.scene.add(Shapes.plane(200, 200), STONE);
        Stains.of(rig.scene).addSurface(ground);
        return volley(rig, hits, Damage.FIRE, 20, ground);
    }

    /** Hits on targets that have had one each already, and the frame that shows them. */
    private static Work volley(Rig rig, int hits, Damage damage, float spread, Node... targets) {
        fire(rig, targets.length, damage, spread, targets);
        return () -> fire(rig, hits, damage, spread, targets);
    }

    private static void fire(Rig rig, int hits, Damage damage, float spread, Node[] targets) {
        for (int landed = 0; landed < hits; ) {
            Hit hit = rig.scene
                    .raycast(rayAt(rig, targets[landed % targets.length], spread))
                    .orElse(null);
            if (hit == null) continue;
            Marks.add(hit, damage);
            landed++;
        }
        rig.frame();
    }

    private static Actor[] pack(Rig rig) {
        Model model = Species.FOX.model(Species.FOX.coats().get(0));
        Actor[] foxes = new Actor[FOXES];
        for (int i = 0; i < FOXES; i++) {
            foxes[i] = rig.scene.add(model);
            foxes[i].setPosition(i - FOXES / 2f, 0, rig.within(4)).setYaw(rig.within(3));
            foxes[i].play(Move.WALK.clip());
            rig.scene.advance(0.03);
        }
        rig.camera.lookAt(0, 5, 12, 0, 0, 0);
        return foxes;
    }

    /** Straight down, near a target. */
    private static Ray rayAt(Rig rig, Node target, float spread) {
        Vector3f origin = target.position(new Vector3f()).add(rig.within(spread), 20, rig.within(spread));
        return new Ray(origin, new Vector3f(0, -1, 0));
    }
}
