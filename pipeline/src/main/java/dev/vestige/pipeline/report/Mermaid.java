package dev.vestige.pipeline.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Draws passes as a Mermaid flowchart. */
final class Mermaid {
    private Mermaid() {}

    static String of(List<PassReport> passes) {
        StringBuilder text = new StringBuilder("flowchart TD\n");
        Map<String, Integer> storedBy = new HashMap<>();
        for (int i = 0; i < passes.size(); i++) {
            PassReport pass = passes.get(i);
            text.append("    p" + i + "[" + label(pass.stages()) + "]\n");
            Map<Integer, List<String>> arrows = new TreeMap<>();
            for (String target : pass.read()) {
                Integer writer = storedBy.get(target);
                if (writer != null) {
                    arrows.computeIfAbsent(writer, first -> new ArrayList<>()).add(target);
                }
            }
            for (Map.Entry<Integer, List<String>> arrow : arrows.entrySet()) {
                text.append("    p" + arrow.getKey() + " -- " + label(arrow.getValue()) + " --> p" + i + "\n");
            }
            for (String target : pass.stored()) {
                storedBy.put(target, i);
            }
        }
        return text.toString();
    }

    /** Quoted, with an entity for each character that could be markup. */
    private static String label(List<String> names) {
        StringBuilder label = new StringBuilder("\"");
        String.join(", ", names).codePoints().forEach(c -> {
            if (Character.isLetterOrDigit(c) || "-, ".indexOf(c) >= 0) {
                label.appendCodePoint(c);
            } else {
                label.append('#').append(c).append(';');
            }
        });
        return label.append('"').toString();
    }
}
