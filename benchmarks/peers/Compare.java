import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Times Vestige against each peer's fastest variant and against its own baselines, and checks their pictures by the rule of SCENES.md. */
public final class Compare {
    private static final Path PEERS = Path.of(System.getProperty("peers"));
    private static final Path PICTURES = PEERS.resolve("target/png");
    private static final Map<String, String> ENVIRONMENT = System.getenv();
    private static final String BACKEND = ENVIRONMENT.getOrDefault("BACKEND", "gl");
    private static final String VESTIGE = "vestige";

    private static final int BLOCK = 8;
    private static final int MAX_LEVELS = 24;
    private static final double MAX_SHARE = 0.05;

    /** A scene, and those of its peer's variants that draw it as specified. */
    private record Contest(String scene, String peer, List<String> variants) {
        boolean isLaunch() {
            return scene.equals("startup");
        }

        /** Vestige's defaults, and where those save work that the peer does, the very same work too. */
        List<Effort> efforts() {
            return List.of("crowd", "post", "grass").contains(scene) ? List.of(Effort.values()) : List.of(Effort.DEFAULT);
        }
    }

    private static final List<Contest> CONTESTS = List.of(
            new Contest("objects", "jme", List.of("instanced", "default")),
            new Contest("static", "jme", List.of("batched", "default", "instanced")),
            new Contest("crowd", "jme", List.of("filter", "renderer")),
            new Contest("post", "jme", List.of("filter+tuned", "renderer")),
            new Contest("grass", "jme", List.of("merged+cells", "instanced+cells")),
            new Contest("startup", "jme", List.of("default")),
            new Contest("draws", "bgfx", List.of("gl")));

    /**
     * A scene that Vestige draws in two ways.
     *
     * @param options those of the way that is judged
     * @param baseline those of the way that it is judged against
     * @param floor those of a run without the feature, whose time is taken off both; empty for none
     */
    private record Trial(String scene, String options, String baseline, String floor) {
        Trial(String scene, String options, String baseline) {
            this(scene, options, baseline, "");
        }

        List<String> sides() {
            return floor.isEmpty() ? List.of(baseline, options) : List.of(baseline, options, floor);
        }

        boolean drawsOnePicture() {
            return !options.startsWith("--count");
        }
    }

    private static final List<Trial> TRIALS = List.of(
            new Trial("chain", "--tier merged", "--tier multi-pass"),
            new Trial("chain", "--tier single-pass", "--tier single-pass --without pass-merging,stage-fusion"),
            new Trial("chain", "--scene-color rgba8", "--scene-color rgba16f"),
            new Trial("stains", "--count 100000", "--count 10"),
            new Trial("stains", "--variant default", "--variant boxes"),
            new Trial("stamping", "--variant default", "--variant full-copy"),
            new Trial("trample", "--variant default", "--variant full-field", "--variant none"),
            new Trial("wounds", "--variant default", "--variant plain-loop", "--variant none"),
            new Trial("projected", "--tier merged", "--without shadow-bounds,receiver-batching"));

    private enum Measure {
        /** The whole frame. */
        FRAME,
        /** The frame while Mesa drops all rendering. */
        ENGINE
    }

    private enum Effort {
        DEFAULT("", List.of()),
        SAME_WORK("-same-work", List.of("--without", "lod,shadow-cache"));

        final String suffix;
        final List<String> options;

        Effort(String suffix, List<String> options) {
            this.suffix = suffix;
            this.options = options;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        List<String> scenes = Stream.concat(CONTESTS.stream().map(Contest::scene), TRIALS.stream().map(Trial::scene))
                .distinct()
                .toList();
        List<String> chosen = args.length == 0 ? scenes : List.of(args);
        String rounds = ENVIRONMENT.getOrDefault("ROUNDS", "1");
        if (!scenes.containsAll(chosen) || !rounds.matches("[1-9][0-9]?")) {
            System.err.println("usage: [ROUNDS=1..99] compare [" + String.join("|", scenes) + "]...");
            System.exit(2);
        }
        try {
            Files.createDirectories(PICTURES);
            boolean peersMatch = compare(chosen, Integer.parseInt(rounds));
            System.exit(tryBaselines(chosen, Integer.parseInt(rounds)) && peersMatch ? 0 : 1);
        } catch (IOException e) {
            System.err.println("compare: " + e.getMessage());
            System.exit(1);
        }
    }

    private static boolean compare(List<String> scenes, int rounds) throws IOException, InterruptedException {
        List<String> rows = new ArrayList<>();
        boolean allMatch = true;
        for (Contest contest : CONTESTS) {
            if (!scenes.contains(contest.scene())) continue;
            Map<Effort, String> frameRows = race(contest, Measure.FRAME, rounds);
            for (Effort effort : contest.efforts()) {
                double share = differingShare(
                        picture(contest.peer(), contest, contest.variants().get(0)), ourPicture(contest, effort));
                allMatch &= share <= MAX_SHARE;
                rows.add(frameRows.get(effort) + verdict(share));
            }
            // GALLIUM_NOOP silences Mesa's GL drivers only.
            if (contest.isLaunch() || BACKEND.equals("vk")) continue;
            for (String row : race(contest, Measure.ENGINE, rounds).values()) rows.add(row + " |");
        }
        print("| scene | time | peer's best | peer, ms | Vestige " + BACKEND + ", ms | ratio | pictures |", rows);
        return allMatch;
    }

    private static boolean tryBaselines(List<String> scenes, int rounds) throws IOException, InterruptedException {
        List<String> rows = new ArrayList<>();
        boolean allMatch = true;
        for (Trial trial : TRIALS) {
            if (!scenes.contains(trial.scene())) continue;
            List<String> sides = trial.sides();
            List<List<Double>> times = sides.stream().<List<Double>>map(side -> new ArrayList<>()).toList();
            String[] cells = new String[sides.size()];
            Path[] pictures = new Path[sides.size()];
            for (int run = 0; run < sides.size() * rounds; run++) {
                int side = run % sides.size();
                pictures[side] = PICTURES.resolve(VESTIGE + "-" + trial.scene() + sides.get(side).replaceAll("\\W+", "-") + ".png");
                String line = run(vestige(trial.scene(), List.of(sides.get(side).split(" ")), pictures[side]), Measure.FRAME);
                times.get(side).add(field(line, "frame_ms"));
                cells[side] = format(
                        "`%s` | %.2f | %.1f + %.1f",
                        sides.get(side),
                        median(times.get(side)),
                        field(line, "modelled_bytes_read") / 1e6,
                        field(line, "modelled_bytes_written") / 1e6);
            }
            double share = differingShare(pictures[0], pictures[1]);
            allMatch &= share <= MAX_SHARE || !trial.drawsOnePicture();
            double floor = trial.floor().isEmpty() ? 0 : median(times.get(2));
            double ratio = (median(times.get(0)) - floor) / (median(times.get(1)) - floor);
            String over = trial.floor().isEmpty() ? "" : format(" in time added over `%s`, %.2f ms", trial.floor(), floor);
            rows.add(format("| %s | %s | %s | %.2fx%s |", trial.scene(), cells[0], cells[1], ratio, over)
                    + (trial.drawsOnePicture() ? verdict(share) : " |"));
        }
        String side = " | ms | modelled MB read + written | ";
        print("| scene | baseline" + side + "Vestige " + BACKEND + side + "ratio | pictures |", rows);
        return allMatch;
    }

    private static String verdict(double share) {
        return format(" %s (%.1f%% of blocks differ) |", share <= MAX_SHARE ? "match" : "DIFFER", 100 * share);
    }

    private static void print(String header, List<String> rows) {
        if (rows.isEmpty()) return;
        System.out.println(header + "\n" + header.replaceAll("[^|]+", " --- ") + "\n" + String.join("\n", rows) + "\n");
    }

    /** Runs every side once a round, so that a change in the machine's load falls on all, and compares their medians. */
    private static Map<Effort, String> race(Contest contest, Measure measure, int rounds)
            throws IOException, InterruptedException {
        Map<Effort, List<Double>> ours = new LinkedHashMap<>();
        Map<String, List<Double>> theirs = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (Effort effort : contest.efforts()) {
                ours.computeIfAbsent(effort, first -> new ArrayList<>()).add(time(vestige(contest, measure, effort), measure));
            }
            for (String variant : contest.variants()) {
                List<String> command = List.of(PEERS.resolve("run").toString(), contest.peer(), contest.scene(), variant);
                theirs.computeIfAbsent(variant, first -> new ArrayList<>()).add(time(command, measure));
            }
        }
        String best = contest.variants().stream()
                .min(Comparator.comparingDouble(variant -> median(theirs.get(variant))))
                .orElseThrow();
        double peer = median(theirs.get(best));
        Map<Effort, String> rows = new LinkedHashMap<>();
        ours.forEach((effort, times) -> rows.put(effort, format(
                "| %s | %s | %s %s | %.2f | %.2f | %.2fx |",
                (contest.scene() + " " + String.join(" ", effort.options)).strip(),
                measure.name().toLowerCase(Locale.ROOT),
                contest.peer(),
                best,
                peer,
                median(times),
                peer / median(times))));
        return rows;
    }

    private static List<String> vestige(Contest contest, Measure measure, Effort effort) {
        return vestige(contest.scene(), effort.options, measure == Measure.FRAME ? ourPicture(contest, effort) : null);
    }

    /** The command that times a scene, and saves its picture unless that is null. */
    private static List<String> vestige(String scene, List<String> options, Path picture) {
        List<String> command = new ArrayList<>(List.of("xvfb-run", "-a", "-s", "-screen 0 1280x720x24"));
        command.addAll(List.of(PEERS.resolve("../../vestige").toString(), "bench", scene, "--backend", BACKEND));
        command.addAll(options);
        if (picture != null) command.addAll(List.of("--out", picture.toString()));
        for (String setting : List.of("COUNT", "SEED", "WARMUP", "FRAMES")) {
            String value = ENVIRONMENT.getOrDefault(setting, "");
            if (!value.isEmpty() && !scene.equals("startup")) command.add("--" + setting.toLowerCase(Locale.ROOT) + "=" + value);
        }
        return command;
    }

    private static double time(List<String> command, Measure measure) throws IOException, InterruptedException {
        return field(run(command, measure), "frame_ms");
    }

    private static double field(String line, String name) throws IOException {
        Matcher value = Pattern.compile("\"" + name + "\":([0-9.]+)").matcher(line);
        if (!value.find()) throw new IOException("no " + name + " in: " + line);
        return Double.parseDouble(value.group(1));
    }

    /** Runs one side, and echoes and returns its line. */
    private static String run(List<String> command, Measure measure) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().remove("GALLIUM_NOOP");
        if (measure == Measure.ENGINE) builder.environment().put("GALLIUM_NOOP", "1");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        System.err.print(output);
        if (process.waitFor() != 0) throw new IOException("failed: " + String.join(" ", command));
        return output;
    }

    private static Path ourPicture(Contest contest, Effort effort) {
        return picture(VESTIGE, contest, BACKEND + effort.suffix);
    }

    private static Path picture(String side, Contest contest, String variant) {
        return PICTURES.resolve(side + "-" + contest.scene() + "-" + variant + ".png");
    }

    /** The share of blocks in which the mean of some channel is too far off. */
    private static double differingShare(Path theirFile, Path ourFile) throws IOException {
        BufferedImage theirs = ImageIO.read(theirFile.toFile());
        BufferedImage ours = ImageIO.read(ourFile.toFile());
        int blocks = 0;
        int differing = 0;
        for (int y = 0; y < theirs.getHeight(); y += BLOCK) {
            for (int x = 0; x < theirs.getWidth(); x += BLOCK) {
                blocks++;
                if (differs(block(theirs, x, y), block(ours, x, y))) differing++;
            }
        }
        return (double) differing / blocks;
    }

    private static int[] block(BufferedImage picture, int x, int y) {
        return picture.getRGB(x, y, BLOCK, BLOCK, null, 0, BLOCK);
    }

    private static boolean differs(int[] theirs, int[] ours) {
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = 0;
            for (int i = 0; i < ours.length; i++) sum += (theirs[i] >> shift & 0xFF) - (ours[i] >> shift & 0xFF);
            if (Math.abs(sum) > MAX_LEVELS * ours.length) return true;
        }
        return false;
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
