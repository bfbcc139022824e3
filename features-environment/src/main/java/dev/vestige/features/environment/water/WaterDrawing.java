package dev.vestige.features.environment.water;

import dev.vestige.pipeline.distortion.Offsets;
import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.GeometryPass;
import dev.vestige.pipeline.glsl.Glsl;
import dev.vestige.pipeline.graph.Drawing.Recorder;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.pipeline.reflection.Pools;
import dev.vestige.pipeline.settings.Quality;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.Cull;
import dev.vestige.rhi.pipeline.DepthState;
import dev.vestige.rhi.pipeline.Primitive;
import dev.vestige.rhi.pipeline.RenderPipeline;
import dev.vestige.rhi.pipeline.RenderPipelineDescriptor;
import dev.vestige.rhi.pipeline.ShaderSource;
import dev.vestige.rhi.resource.BindGroupLayout;
import dev.vestige.rhi.resource.BindingType;
import dev.vestige.scene.NodeComponents;
import java.util.StringJoiner;

/** Draws one view's water: the surfaces, the murk around an eye that is under one, and the offsets that refract the beds. */
final class WaterDrawing {
    private static final Glsl LIBRARY = read("water.glsl");
    private static final Glsl SURFACE_VERTEX = read("water.vert");
    private static final Glsl SURFACE_FRAGMENT = read("water.frag");
    private static final Glsl MURK_VERTEX = read("murk.vert");
    private static final Glsl MURK_FRAGMENT = read("murk.frag");
    private static final Glsl REFRACTION_VERTEX = read("refraction.vert");
    private static final Glsl REFRACTION_FRAGMENT = read("refraction.frag");

    private final Bodies bodies;
    private final boolean fine;

    private WaterDrawing(Bodies bodies, Quality quality) {
        this.bodies = bodies;
        fine = quality != Quality.LOW;
    }

    static void declare(Device device, FrameBuilder frame, NodeComponents<Water> waters) {
        Bodies bodies = frame.own(new Bodies(device, frame.view(), waters));
        WaterDrawing drawing = new WaterDrawing(bodies, frame.view().settings().quality());
        frame.beforeDrawing(bodies::update);
        frame.drawUnderTranslucency(drawing::prepareSurfaces);
        frame.readViewDepthIn(GeometryPass.TRANSLUCENT);
        Offsets.draw(frame, drawing::prepareRefraction);
        Pools.declare(frame, drawing::addPools);
    }

    private void addPools(Pools pools) {
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            pools.add(body.least.x, body.least.z, body.most.x, body.most.z, body.level);
        }
    }

    private static Glsl read(String file) {
        return Glsl.read("vestige/" + file, WaterDrawing.class.getResourceAsStream(file));
    }

    private Recorder prepareSurfaces(StageContext stage) {
        RenderPipeline surface = stage.pipeline(
                describe(stage, "water", SURFACE_VERTEX, SURFACE_FRAGMENT).build());
        RenderPipeline murk = stage.pipeline(describe(stage, "water's murk", MURK_VERTEX, MURK_FRAGMENT)
                .depth(DepthState.OFF)
                .build());
        return commands -> {
            if (stage.isDryRun()) bodies.drawDry(commands, surface, murk);
            for (int i = 0; i < bodies.size(); i++) {
                int cells = bodies.get(i).cells;
                commands.setPipeline(surface);
                bodies.bind(commands, i);
                commands.draw(0, 2 * (cells + 1), cells);
                if (bodies.get(i).holdsEye) {
                    commands.setPipeline(murk);
                    commands.draw(0, 3, 1);
                }
            }
        };
    }

    private Recorder prepareRefraction(StageContext stage) {
        RenderPipeline pipeline =
                stage.pipeline(describe(stage, "water's refraction", REFRACTION_VERTEX, REFRACTION_FRAGMENT)
                        .build());
        return commands -> {
            if (stage.isDryRun()) bodies.drawDry(commands, pipeline);
            for (int i = 0; i < bodies.size(); i++) {
                if (bodies.get(i).refracts) {
                    commands.setPipeline(pipeline);
                    bodies.bind(commands, i);
                    commands.draw(0, 4, 1);
                }
            }
        };
    }

    private RenderPipelineDescriptor.Builder describe(StageContext stage, String label, Glsl vertex, Glsl fragment) {
        return stage.describe(
                        label,
                        complete(stage.vertexShader(vertex)),
                        complete(stage.fragmentShader(fragment)),
                        BindGroupLayout.of(BindingType.DYNAMIC_UNIFORM_BUFFER))
                .primitive(Primitive.TRIANGLE_STRIP)
                .cull(Cull.NONE);
    }

    private ShaderSource complete(ShaderSource source) {
        return source.withInclude(LIBRARY.name(), LIBRARY.text())
                .withDefine("WATER_ALONG_X", matrix(Waves.ALONG_X))
                .withDefine("WATER_ALONG_Z", matrix(Waves.ALONG_Z))
                .withDefine("WATER_BEND", Double.toString(Waves.BEND))
                .withDefine("WATER_GATHER", Double.toString(Waves.GATHER))
                .withDefine("WATER_FINE", fine ? "1" : "0");
    }

    private static String matrix(double[] values) {
        StringJoiner text = new StringJoiner(", ", "mat4(", ")");
        for (double value : values) text.add(Float.toString((float) value));
        return text.toString();
    }
}
