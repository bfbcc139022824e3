package dev.vestige.samples.options;

import dev.vestige.assets.AssetException;
import dev.vestige.assets.Png;
import dev.vestige.pipeline.report.FrameReport;
import dev.vestige.scene.material.Image;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** The picture and the report that a run saves. If saving either fails, both files stay as they were. */
public final class Outputs {
    private final @Nullable Path picture;
    private final @Nullable Path report;

    Outputs(@Nullable Path picture, @Nullable Path report) {
        this.picture = picture;
        this.report = report;
        if (picture != null) checkWritable(picture);
        if (report != null) checkWritable(report);
        if (picture != null && isSame(picture, report)) {
            throw new UsageException(picture + ": is named by both --out and --report");
        }
    }

    /** Whether a picture is wanted. */
    public boolean hasPicture() {
        return picture != null;
    }

    /** Whether a report is wanted. */
    public boolean hasReport() {
        return report != null;
    }

    /** A copy that saves the picture there. */
    public Outputs withPicture(Path file) {
        return new Outputs(file, report);
    }

    /** Returns this, or throws {@link UsageException} if saving would overwrite a file that the run reads. */
    public Outputs sparing(Path input) {
        if (isSame(input, picture) || isSame(input, report)) {
            throw new UsageException(input + ": is the input, so it cannot be an output too");
        }
        return this;
    }

    /** Saves whichever are wanted. The image may be null if no picture is. */
    public void save(@Nullable Image image, FrameReport frame) {
        Runnable savePicture = () -> {
            if (picture != null && image != null) Png.write(image, picture);
        };
        if (report == null) {
            savePicture.run();
            return;
        }
        try {
            saveAround(report, ReportJson.of(frame) + "\n", savePicture);
        } catch (IOException e) {
            throw new AssetException(report.toString(), "cannot be written: " + e.getMessage(), e);
        }
    }

    /** Drafts a text beside its file, does another job, and only then lets the draft replace the file. */
    private static void saveAround(Path file, String text, Runnable job) throws IOException {
        if (isStream(file)) {
            Files.writeString(file, text, StandardOpenOption.APPEND);
            job.run();
            return;
        }
        Path real = Files.exists(file) ? file.toRealPath() : file;
        Path draft = real.resolveSibling(".vestige-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        try {
            Files.writeString(draft, text, StandardOpenOption.CREATE_NEW);
            job.run();
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) throw new UsageException(file + ": is a folder, not a file");
        if (!Files.isDirectory(folder)) throw new UsageException(file + ": there is no folder " + folder);
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
            throw new UsageException(file + ": cannot be written: permission denied");
        }
    }

    /** A pipe or a device, which is written in place. So is standard output, even when it leads to a file. */
    private static boolean isStream(Path file) {
        boolean isOwn = file.startsWith("/dev/stdout") || file.startsWith("/dev/stderr") || file.startsWith("/dev/fd");
        return Files.exists(file) && (isOwn || !Files.isRegularFile(file));
    }

    private static boolean isSame(Path one, @Nullable Path other) {
        if (other == null || isStream(other)) return false;
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException eitherIsNew) {
            return false;
        }
    }
}
