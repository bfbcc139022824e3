package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.Budget;
import dev.vestige.assets.internal.Limit;
import dev.vestige.scene.Model;
import dev.vestige.scene.animation.Channel;
import dev.vestige.scene.animation.Channel.Property;
import dev.vestige.scene.animation.Clip;
import dev.vestige.scene.animation.Interpolation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the animations as clips. A channel whose target is an extension's, or is not shown, is left out. */
final class Animations {
    private final Json root;
    private final Accessors accessors;
    private final Nodes nodes;
    private final Budget budget;

    Animations(Json root, Accessors accessors, Nodes nodes, Budget budget) {
        this.root = root;
        this.accessors = accessors;
        this.nodes = nodes;
        this.budget = budget;
    }

    void addTo(Model.Builder model) {
        for (Json animation : root.get("animations").items()) {
            List<Channel> channels = new ArrayList<>();
            for (Json channel : animation.get("channels").items()) {
                Json target = channel.get("target");
                Property property = property(target.get("path").text());
                if (property == null || !target.get("node").isPresent()) continue;
                Json node = target.get("node").in(root.get("nodes"));
                if (property == Property.MORPH_WEIGHTS && nodes.morphTargets(node) == 0) continue;
                channels.add(channel(node, property, channel.get("sampler").in(animation.get("samplers"))));
            }
            model.addClip(Clip.of(animation.get("name").text(""), channels).withExtras(Json.extras(animation)));
        }
    }

    private Channel channel(Json node, Property property, Json sampler) {
        Interpolation interpolation = interpolation(sampler.get("interpolation"));
        ElementType type =
                switch (property) {
                    case TRANSLATION, SCALE -> ElementType.VEC3;
                    case ROTATION -> ElementType.VEC4;
                    case MORPH_WEIGHTS -> ElementType.SCALAR;
                };
        float[] times = accessors.numbers(sampler.get("input"), ElementType.SCALAR).data;
        Values values = accessors.numbers(sampler.get("output"), type);
        long perKey = (interpolation == Interpolation.CUBIC_SPLINE ? 3L : 1L)
                * (property == Property.MORPH_WEIGHTS ? nodes.morphTargets(node) : 1);
        if (values.count() != perKey * times.length) {
            throw sampler.get("output")
                    .fault("has " + values.count() + " elements; it must have " + perKey * times.length + ", " + perKey
                            + " for each of " + times.length + " keys");
        }
        sampler.spend(budget, Limit.DECODED_VALUES, (long) times.length + values.data.length);
        try {
            return Channel.of(node.index(), property, interpolation, times, values.data);
        } catch (IllegalArgumentException e) {
            throw sampler.refused(e);
        }
    }

    private static @Nullable Property property(String path) {
        return switch (path) {
            case "translation" -> Property.TRANSLATION;
            case "rotation" -> Property.ROTATION;
            case "scale" -> Property.SCALE;
            case "weights" -> Property.MORPH_WEIGHTS;
            default -> null;
        };
    }

    private static Interpolation interpolation(Json name) {
        return switch (name.text("LINEAR")) {
            case "LINEAR" -> Interpolation.LINEAR;
            case "STEP" -> Interpolation.STEP;
            case "CUBICSPLINE" -> Interpolation.CUBIC_SPLINE;
            default -> throw name.expected("LINEAR, STEP or CUBICSPLINE");
        };
    }
}
