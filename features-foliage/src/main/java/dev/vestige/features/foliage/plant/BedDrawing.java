package dev.vestige.features.foliage.plant;

import dev.vestige.pipeline.feature.FrameBuilder;
import dev.vestige.pipeline.feature.ViewContext;
import dev.vestige.pipeline.graph.Drawing;
import dev.vestige.pipeline.graph.StageContext;
import dev.vestige.rhi.device.Commands;
import dev.vestige.rhi.device.Device;
import dev.vestige.rhi.pipeline.RenderPipeline;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Draws one bed for one view: either the plants that it sees, or those whose shadows it may see. */
final class BedDrawing implements Drawing {
    private final ResidentBed resident;
    private final ViewContext view;
    private final PlantShaders shaders;
    private final Runs runs;
    private final Vector3f way = new Vector3f();
    private boolean shown;

    private BedDrawing(FrameBuilder frame, Device device, ResidentBed resident, Sight sight, PlantShaders shaders) {
        this.resident = resident;
        this.shaders = shaders;
        view = frame.view();
        runs = new Runs(resident, frame.own(new Holdings(device)), sight);
    }

    static void declare(FrameBuilder frame, Device device, ResidentBed resident, Sight sight, PlantShaders shaders) {
        BedDrawing seen = new BedDrawing(frame, device, resident, sight, shaders);
        frame.drawForCamera(seen);
        frame.beforeDrawing(seen::update);
        if (resident.bed.castsShadows()) {
            BedDrawing casting = new BedDrawing(frame, device, resident, sight, shaders);
            frame.drawForDepthStages(casting);
            frame.beforeDrawing(() -> {
                casting.view.view().scene().sunDirection(casting.way);
                casting.update();
            });
        }
    }

    private void update() {
        Bed bed = resident.bed;
        shown = bed.isVisible()
                && bed.count() > 0
                && (bed.layers() & view.view().layers()) != 0;
        if (shown || (view.isWarmingUp() && bed.count() > 0)) runs.update(way);
    }

    @Override
    public Recorder prepare(StageContext stage) {
        RenderPipeline[] pipelines = new RenderPipeline[resident.pieces.size()];

        return commands -> record(commands, stage, pipelines);
    }

    /** A pipeline is made when it is first drawn with: many stages and beds never are. */
    private void record(Commands commands, StageContext stage, @Nullable RenderPipeline[] pipelines) {
        boolean dry = stage.isDryRun();
        if (dry ? resident.bed.count() == 0 : !shown || runs.isEmpty()) return;
        for (int i = 0; i < pipelines.length; i++) {
            ResidentPiece piece = resident.pieces.get(i);
            RenderPipeline pipeline = pipelines[i];
            if (pipeline == null) {
                pipeline = shaders.pipeline(stage, piece, resident.bed.castsShadows());
                pipelines[i] = pipeline;
            }
            commands.setPipeline(pipeline);
            commands.setBindGroup(2, piece.group);
            if (dry) {
                runs.drawDry(commands);
            } else {
                runs.draw(commands, piece.patch);
            }
        }
    }
}
