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
import javax.imageio.ImageIO;

/** Times Vestige against each peer's fastest variant, and checks their pictures by the rule of SCENES.md. */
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
            return scene.equals("crowd") || scene.equals("post") ? List.of(Effort.values()) : List.of(Effort.DEFAULT);
        }
    }

    private static final List<Contest> CONTESTS = List.of(
            new Contest("objects", "jme", List.of("instanced", "default")),
            new Contest("static", "jme", List.of("batched", "default", "instanced")),
            new Contest("crowd", "jme", List.of("filter", "renderer")),
            new Contest("post", "jme", List.of("filter+tuned", "renderer")),
            new Contest("startup", "jme", List.of("default")),
            new Contest("draws", "bgfx", List.of("gl")));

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
        List<String> scenes = CONTESTS.stream().map(Contest::scene).toList();
        List<String> chosen = args.length == 0 ? scenes : List.of(args);
        String rounds = ENVIRONMENT.getOrDefault("ROUNDS", "1");
        if (!scenes.containsAll(chosen) || !rounds.matches("[1-9][0-9]?")) {
            System.err.println("usage: [ROUNDS=1..99] compare [" + String.join("|", scenes) + "]...");
            System.exit(2);
        }
        try {
            System.exit(compare(chosen, Integer.parseInt(rounds)) ? 0 : 1);
        } catch (IOException e) {
            System.err.println("compare: " + e.getMessage());
            System.exit(1);
        }
    }

    private static boolean compare(List<String> scenes, int rounds) throws IOException, InterruptedException {
        Files.createDirectories(PICTURES);
        List<String> rows = new ArrayList<>();
        boolean allMatch = true;
        for (Contest contest : CONTESTS) {
            if (!scenes.contains(contest.scene())) continue;
            Map<Effort, String> frameRows = race(contest, Measure.FRAME, rounds);
            for (Effort effort : contest.efforts()) {
                double share = differingShare(
                        picture(contest.peer(), contest, contest.variants().get(0)), ourPicture(contest, effort));
                allMatch &= share <= MAX_SHARE;
                String verdict = share <= MAX_SHARE ? "match" : "DIFFER";
                rows.add(frameRows.get(effort) + format(" %s (%.1f%% of blocks differ) |", verdict, 100 * share));
            }
            // GALLIUM_NOOP silences Mesa's GL drivers only.
            if (contest.isLaunch() || BACKEND.equals("vk")) continue;
            for (String row : race(contest, Measure.ENGINE, rounds).values()) rows.add(row + " |");
        }
        System.out.println("| scene | time | peer's best | peer, ms | Vestige " + BACKEND + ", ms | ratio | pictures |");
        System.out.println("| --- | --- | --- | ---: | ---: | ---: | --- |");
        rows.forEach(System.out::println);
        return allMatch;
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
        List<String> command = new ArrayList<>(List.of("xvfb-run", "-a", "-s", "-screen 0 1280x720x24"));
        command.addAll(List.of(PEERS.resolve("../../vestige").toString(), "bench", contest.scene(), "--backend", BACKEND));
        command.addAll(effort.options);
        if (measure == Measure.FRAME) {
            command.addAll(List.of("--out", ourPicture(contest, effort).toString()));
        }
        for (String setting : List.of("COUNT", "SEED", "WARMUP", "FRAMES")) {
            String value = ENVIRONMENT.getOrDefault(setting, "");
            if (!value.isEmpty() && !contest.isLaunch()) command.add("--" + setting.toLowerCase(Locale.ROOT) + "=" + value);
        }
        return command;
    }

    /** Runs one side, echoes its line, and returns its frame time. */
    private static double time(List<String> command, Measure measure) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().remove("GALLIUM_NOOP");
        if (measure == Measure.ENGINE) builder.environment().put("GALLIUM_NOOP", "1");
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        System.err.print(output);
        Matcher frame = Pattern.compile("\"frame_ms\":([0-9.]+)").matcher(output);
        if (process.waitFor() != 0 || !frame.find()) throw new IOException("failed: " + String.join(" ", command));
        return Double.parseDouble(frame.group(1));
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
