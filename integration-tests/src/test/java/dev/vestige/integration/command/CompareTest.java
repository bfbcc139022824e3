package dev.vestige.integration.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.vestige.benchmarks.compare.Chart;
import dev.vestige.benchmarks.loading.Hills;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The comparison's tables and chart, against a script that stands in for the peer. */
class CompareTest {
    @TempDir
    Path peers;

    private static List<Element> elements(String svg, String name) throws Exception {
        Document document = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8)));
        NodeList found = document.getElementsByTagName(name);
        return IntStream.range(0, found.getLength())
                .mapToObj(i -> (Element) found.item(i))
                .toList();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }

    @Test
    void barsRunFromOneOnALogarithmicScale() throws Exception {
        Chart chart = new Chart();
        chart.add("panel", "twice", 2, null);
        chart.add("panel", "eight times, or half", 8, 0.5);
        List<Element> bars = elements(chart.toSvg(""), "rect").stream()
                .filter(rect -> rect.getAttribute("height").equals("12.0"))
                .toList();
        double one = number(bars.get(0), "x");
        double doubling = number(bars.get(0), "width");

        assertThat(doubling).isPositive();
        assertThat(number(bars.get(1), "x")).isEqualTo(one);
        assertThat(number(bars.get(1), "width")).isCloseTo(3 * doubling, within(0.2));
        assertThat(number(bars.get(2), "x")).isCloseTo(one - doubling, within(0.2));
        assertThat(number(bars.get(2), "width")).isCloseTo(doubling, within(0.2));
    }

    @Test
    void textStaysTextInTheChart() throws Exception {
        Chart chart = new Chart();
        chart.add("a & b", "<script/>\u0001", 2, null);
        String svg = chart.toSvg("\"]]></text>");

        assertThat(elements(svg, "script")).isEmpty();
        assertThat(elements(svg, "text"))
                .map(Element::getTextContent)
                .contains("a & b", "<script/>\uFFFD", "\"]]></text>", "2.0×");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRaceOfLoadersSavesItsTableAndChart() throws Exception {
        Path peer = Files.writeString(peers.resolve("run"), """
                #!/bin/sh
                echo '{"peer":"jme","first_ms":900,"warm_ms":70,"triangles":96}'
                """);
        Files.setPosixFilePermissions(peer, PosixFilePermissions.fromString("rwx------"));
        Path model = Files.write(peers.resolve("a|<b>.glb"), Hills.glb(2, 4, 3));

        Outcome outcome = Outcome.vestige("compare load --peers", peers, "--model", model);

        assertThat(outcome.exitCode()).as(outcome.err()).isZero();
        assertThat(outcome.out()).contains("| a\\|\\<b>.glb | 96 | first | 900.00 |", "| 96 | warm | 70.00 |");
        assertThat(peers.resolve("target/results.md")).content().endsWith(outcome.out());
        assertThat(elements(Files.readString(peers.resolve("target/performance.svg")), "text"))
                .map(Element::getTextContent)
                .contains("a|<b>", "A model's warm load, before its levels of detail");
    }

    @Test
    void anUnknownSceneIsRefusedWithTheChoices() {
        Outcome.vestige("compare lode --peers", peers).assertFailed(2, "lode", "load");
    }
}
