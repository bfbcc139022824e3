package dev.vestige.assets.internal.draco;

import dev.vestige.assets.internal.Fault;
import dev.vestige.assets.internal.Limit;
import java.nio.ByteBuffer;
import java.util.HashMap;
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
    private static final int STANDARD_TRAVERSAL = 0;
    private static final int VALENCE_TRAVERSAL = 2;
    private static final int VALENCES = 6;
    private static final int FLOAT32 = 9;
    private static final int HAS_METADATA = 0x80;

    private final DracoReader in;
    private final Map<Integer, Channel> channels = new HashMap<>();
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
            case EDGEBREAKER -> skipTraversal();
            default -> throw in.fault("the method is " + method + "; it must be 0 or 1");
        }
        readChannels(method == EDGEBREAKER);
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
            in.skipSymbols(corners);
        } else if (mostPoints >= 1 << 16 && mostPoints < 1 << 21) {
            in.skipVarints(corners);
        } else {
            in.skip((long) corners * (mostPoints < 1 << 8 ? 1 : mostPoints < 1 << 16 ? 2 : 4));
        }
    }

    private void skipTraversal() {
        int traversal = in.u8();
        if (traversal != STANDARD_TRAVERSAL && traversal != VALENCE_TRAVERSAL) {
            throw in.fault("the traversal is " + traversal + "; it must be 0 or 2");
        }
        int vertices = in.varint();
        readTriangles();
        mostPoints = 3 * triangles;
        atMost("vertices", vertices, mostPoints);
        int seamedAttributes = in.u8();
        int symbols = atMost("symbols", in.varint(), triangles);
        atMost("split symbols", in.varint(), symbols);
        int splits = atMost("splits", in.varint(), triangles);
        in.skipVarints(2L * splits);
        in.skipBits(splits);
        if (traversal == STANDARD_TRAVERSAL) in.skip(in.varint());
        for (int i = 0; i <= seamedAttributes; i++) in.skipFlags();
        for (int i = 0; i < VALENCES && traversal == VALENCE_TRAVERSAL; i++) {
            in.skipSymbols(atMost("symbols of one valence", in.varint(), symbols));
        }
    }

    private void readChannels(boolean traversed) {
        int decoders = in.u8();
        if (traversed) in.skip(3L * decoders);
        for (int decoder = 0; decoder < decoders; decoder++) {
            int count = in.varint();
            for (int i = 0; i < count; i++) {
                in.skip(1);
                boolean integral = in.u8() < FLOAT32;
                int components = in.u8();
                boolean normalized = in.u8() != 0;
                int id = in.varint();
                if (channels.put(id, new Channel(id, components, integral && normalized, integral)) != null) {
                    throw in.fault("two attributes have the id " + id);
                }
            }
            in.skip(count);
        }
    }

    private int atMost(String things, int count, int most) {
        if (count > most) throw in.fault(count + " " + things + " exceed the " + most + " that its triangles allow");
        return count;
    }
}
