package dev.vestige.scene.internal;

import static dev.vestige.scene.internal.IdPool.NONE;

import java.util.Arrays;

/** Sorts members into the lists of their owners, all as indices, in constant time and with no allocation. */
public final class Chains {
    private int[] first = {};
    private int[] owner = {};
    private int[] next = {};
    private int[] previous = {};

    public void growOwners(int capacity) {
        first = grown(first, capacity);
    }

    public void growMembers(int capacity) {
        owner = grown(owner, capacity);
        next = grown(next, capacity);
        previous = grown(previous, capacity);
    }

    private static int[] grown(int[] links, int capacity) {
        int[] longer = Arrays.copyOf(links, capacity);
        Arrays.fill(longer, links.length, capacity, NONE);
        return longer;
    }

    /** Returns the member that an owner gained last, or {@link IdPool#NONE}. */
    public int first(int ownerId) {
        return first[ownerId];
    }

    public int next(int member) {
        return next[member];
    }

    public int owner(int member) {
        return owner[member];
    }

    /** Gives an owner a member that has none. */
    public void link(int ownerId, int member) {
        int head = first[ownerId];
        if (head != NONE) previous[head] = member;
        first[ownerId] = member;
        owner[member] = ownerId;
        next[member] = head;
        previous[member] = NONE;
    }

    /** Takes a member from its owner, if it has one. */
    public void unlink(int member) {
        if (owner[member] == NONE) return;
        int before = previous[member];
        int after = next[member];
        if (before == NONE) {
            first[owner[member]] = after;
        } else {
            next[before] = after;
        }
        if (after != NONE) previous[after] = before;
        owner[member] = NONE;
        next[member] = NONE;
    }
}
