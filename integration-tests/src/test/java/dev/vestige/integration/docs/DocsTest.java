package dev.vestige.integration.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("vestige.root"));
    private static final Pattern SNIPPET = Pattern.compile("(?ms)^ *// snippet: \\S+\n(.*?)\n *// end snippet$");
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^ *```java\n(.*?)\n *```$");
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\(([^):#]+)(#[^)]*)?\\)");
    private static final List<String> SNIPPETS = new ArrayList<>();

    @BeforeAll
    static void readSnippets() throws IOException {
        for (String module : ROOT.toFile().list()) {
            for (Path source : files(ROOT.resolve(module).resolve("src"), ".java")) {
                SNIPPETS.addAll(find(SNIPPET, source));
            }
        }
    }

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(files(ROOT.resolve("README.md"), ".md"));
        pages.addAll(files(ROOT.resolve("docs"), ".md"));
        return pages;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyJavaBlockIsACompiledSnippet(Path page) throws IOException {
        assertThat(find(JAVA_BLOCK, page))
                .filteredOn(block -> !SNIPPETS.contains(block))
                .as("blocks of %s that equal no text between '// snippet: NAME' and '// end snippet'", page)
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLocalLinkLeadsToAFile(Path page) throws IOException {
        assertThat(find(LOCAL_LINK, page))
                .allSatisfy(link -> assertThat(page.resolveSibling(link)).exists());
    }

    /** The first group of each match, less the indentation that its lines share. */
    private static List<String> find(Pattern pattern, Path file) throws IOException {
        return pattern.matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1).stripIndent())
                .toList();
    }

    private static List<Path> files(Path under, String extension) throws IOException {
        if (!Files.exists(under)) return List.of();
        try (Stream<Path> all = Files.walk(under)) {
            return all.filter(file -> file.toString().endsWith(extension))
                    .sorted()
                    .toList();
        }
    }
}
