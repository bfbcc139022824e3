package dev.vestige.assets.internal.draco;

import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.Limit;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a Draco 2.2 mesh declares, found without decoding it. Assimp crashes if it is asked for an attribute that is not
 * there or has more than four components, and Draco takes as much memory as the counts say.
 */
public final class DracoLayout {
    private static final int MESH = 1;
    private static final int SEQUENTIAL = 0;
    private static final int EDGEBREAKER = 1;
    private static final int FLOAT32 = 9;
    private static final int HAS_METADATA = 0x80;

    private final DracoReader in;
    private final Map<Integer, Channel> channels = new HashMap<>();
    private final List<Group> groups = new ArrayList<>();
    private @Nullable Traversal traversal;
    private int triangles;
    private int mostPoints;

    /**
     * One attribute of the points.
     *
     * @param id the number by which glTF names it
     * @param components how many numbers each point has
     * @param normalized whether its integers are decoded as fractions of their range
     * @param integral whether it is stored as integers
     */
    public record Channel(int id, int components, boolean normalized, boolean integral) {}

    /** Attributes that share their seams: those of one set of the traversal, or none if {@code seams} is negative. */
    private record Group(int seams, List<CodedValues> attributes) {}

    public DracoLayout(ByteBuffer data) {
        in = new DracoReader(data);
        for (char letter : "DRACO".toCharArray()) {
            if (in.u8() != letter) throw new Fault("not Draco data");
        }
        String version = in.u8() + "." + in.u8();
        if (!version.equals("2.2")) throw new Fault("the Draco version is " + version + "; glTF uses 2.2");
        if (in.u8() != MESH) throw new Fault("the Draco data is not a mesh of triangles");
        int method = in.u8();
        in.skip(1);
        if ((in.u8() & HAS_METADATA) != 0) skipMetadata();
        switch (method) {
            case SEQUENTIAL -> skipIndices();
            case EDGEBREAKER -> readTraversal();
            default -> throw in.fault("the method is " + method + "; it must be 0 or 1");
        }
        readChannels();
    }

    public int triangles() {
        return triangles;
    }

    /** An upper bound, since points multiply along seams as they are decoded. */
    public int mostPoints() {
        return mostPoints;
    }

    /** How many numbers all the attributes have for one point. */
    public long valuesPerPoint() {
        return channels.values().stream().mapToLong(Channel::components).sum();
    }

    public @Nullable Channel channel(int id) {
        return channels.get(id);
    }

    /**
     * Checks the counts among the attributes' values, once. Where those lie depends on how many values there are, which
     * only joining the triangles tells, so this takes time and memory in proportion to {@link #triangles()}. The sequential
     * method has no such counts.
     */
    public void checkValues() {
        if (traversal == null) return;
        Corners corners = traversal.join();
        int vertices = corners.vertices();
        int[] seamed = corners.valuesAlong(traversal.seams());
        for (Group group : groups) {
            if (group.seams() >= seamed.length) throw in.fault("an attribute names seams that are not there");
            int count = group.seams() < 0 ? vertices : seamed[group.seams()];
            for (CodedValues values : group.attributes()) values.skip(in, count, mostPoints);
            for (CodedValues values : group.attributes()) values.skipQuantization(in);
        }
    }

    private void skipMetadata() {
        for (int attributes = in.varint(); attributes >= 0; attributes--) {
            if (attributes > 0) in.varint();
            for (long nested = skipEntries(); nested > 0; nested--) {
                in.skip(in.u8());
                nested += skipEntries();
            }
        }
    }

    /** Returns how many named groups of entries these hold. */
    private int skipEntries() {
        for (int entries = in.varint(); entries > 0; entries--) {
            in.skip(in.u8());
            in.skip(in.varint());
        }
        return in.varint();
    }

    private void readTriangles() {
        triangles = in.varint();
        Limit.ACCESSOR_ELEMENTS.check(3L * triangles);
        if (triangles == 0) throw in.fault("it has no triangles");
    }

    private void skipIndices() {
        readTriangles();
        mostPoints = in.varint();
        Limit.ACCESSOR_ELEMENTS.check(mostPoints);
        if (mostPoints == 0) throw in.fault("it has no points");
        int corners = 3 * triangles;
        if (in.u8() == 0) {
            in.skipSymbols(corners, 1);
        } else if (mostPoints >= 1 << 16 && mostPoints < 1 << 21) {
            in.skipVarints(corners);
        } else {
            in.skip((long) corners * (mostPoints < 1 << 8 ? 1 : mostPoints < 1 << 16 ? 2 : 4));
        }
    }

    private void readTraversal() {
        int kind = in.u8();
        int vertices = in.varint();
        readTriangles();
        mostPoints = 3 * triangles;
        in.atMost("vertices", vertices, mostPoints);
        traversal = new Traversal(in, kind, triangles);
    }

    private void readChannels() {
        for (int left = in.u8(); left > 0; left--) {
            int seams = -1;
            if (traversal != null) {
                ByteBuffer header = in.bytes(3);
                boolean perCorner = header.get(1) != 0;
                if (perCorner) seams = header.get(0);
            }
            groups.add(new Group(seams, new ArrayList<>()));
        }
        for (Group group : groups) {
            List<int[]> formats = new ArrayList<>();
            for (int left = in.varint(); left > 0; left--) {
                in.skip(1);
                int type = in.u8();
                boolean integral = type < FLOAT32;
                int components = in.u8();
                boolean normalized = in.u8() != 0;
                int id = in.varint();
                if (channels.put(id, new Channel(id, components, integral && normalized, integral)) != null) {
                    throw in.fault("two attributes have the id " + id);
                }
                formats.add(new int[] {type, components});
            }
            for (int[] format : formats) group.attributes().add(new CodedValues(in, format[0], format[1]));
        }
    }
}
