package dev.vestige.scene.internal;

import java.util.List;
import java.util.stream.Stream;

/** The refusal of a name that no node has. */
public final class Names {
    private static final int MOST_LISTED = 200;

    private Names() {}

    /** Returns an error that lists the names that there are, as far as a message can. */
    public static IllegalArgumentException missing(Object owner, String wanted, Stream<String> names) {
        List<String> valid = names.filter(name -> !name.isEmpty()).distinct().toList();
        int listed = Math.min(valid.size(), MOST_LISTED);
        String choice = valid.isEmpty() ? "none of its nodes has a name" : "its nodes are " + valid.subList(0, listed);
        String rest = listed < valid.size() ? " and " + (valid.size() - listed) + " more" : "";
        return new IllegalArgumentException(owner + " has no node '" + wanted + "'; " + choice + rest);
    }
}
