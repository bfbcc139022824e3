package dev.vestige.pipeline.internal.warm;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Goes through every way in which effects' questions can be answered, depth first. It learns the questions as they are
 * asked, so one that is asked only after a certain answer doubles only those cases.
 */
final class Cases {
    static final int MOST_QUESTIONS = 10;

    private final Map<Object, Boolean> answers = new LinkedHashMap<>();

    boolean answer(Object question) {
        if (answers.size() == MOST_QUESTIONS && !answers.containsKey(question)) {
            throw new IllegalStateException("each question doubles a warm-up, and '" + question
                    + "' is one more than the " + MOST_QUESTIONS + " that it takes: " + answers.keySet());
        }
        return answers.computeIfAbsent(question, asked -> false);
    }

    /** Moves to the next case, and returns whether there is one. */
    boolean next() {
        List<Object> questions = new ArrayList<>(answers.keySet());
        for (int i = questions.size() - 1; i >= 0; i--) {
            if (answers.replace(questions.get(i), false, true)) {
                return true;
            }
            answers.remove(questions.get(i));
        }
        return false;
    }

    /** The share of all cases that is behind, when so much of the present one is. */
    double progress(double ofPresent) {
        double behind = 0;
        double width = 1;
        for (boolean answer : answers.values()) {
            width /= 2;
            behind += answer ? width : 0;
        }
        return behind + width * ofPresent;
    }
}
