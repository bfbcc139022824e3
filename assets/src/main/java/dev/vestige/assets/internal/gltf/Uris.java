package dev.vestige.assets.internal.gltf;

import dev.vestige.assets.internal.Fault;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/** The {@code uri} of a buffer or an image: either the data itself, or a reference to it. */
final class Uris {
    private static final String DATA = "data:";
    private static final String BASE64 = ";base64";
    private static final String PATH_PUNCTUATION = "-._~!$&'()*+,;=:@/";

    private Uris() {}

    static boolean isData(String uri) {
        return uri.regionMatches(true, 0, DATA, 0, DATA.length());
    }

    static byte[] data(String uri) {
        int comma = uri.indexOf(',');
        if (comma < 0) throw new Fault("a data URI needs a comma before its data");
        byte[] data = uri.substring(comma + 1).getBytes(StandardCharsets.UTF_8);
        if (uri.indexOf('%', comma) >= 0) data = unescape(data);
        if (!uri.regionMatches(true, comma - BASE64.length(), BASE64, 0, BASE64.length())) return data;
        try {
            return Base64.getDecoder().decode(data);
        } catch (IllegalArgumentException e) {
            throw new Fault("the data URI is not valid base64 (" + e.getMessage() + ")", e);
        }
    }

    /**
     * Resolves a reference against the model's address. Exporters write file names as they are as often as they escape
     * them, so whatever a URI may not hold is escaped first, and a backslash is taken for a separator.
     */
    static URI resolve(URI model, String reference) {
        // In a file name, '?' and '#' are ordinary characters.
        String allowed = reference.contains("://") ? PATH_PUNCTUATION + "?#[]" : PATH_PUNCTUATION;
        byte[] bytes = reference.replace('\\', '/').getBytes(StandardCharsets.UTF_8);
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < bytes.length; i++) {
            int c = bytes[i];
            if (c > 0 && (Character.isLetterOrDigit(c) || allowed.indexOf(c) >= 0 || isEscape(bytes, i))) {
                escaped.append((char) c);
            } else {
                HexFormat.of().withUpperCase().toHexDigits(escaped.append('%'), bytes[i]);
            }
        }
        try {
            URI uri = new URI(escaped.toString());
            if (uri.isAbsolute() || !model.isOpaque()) return model.resolve(uri);
            // URI.resolve gives up on jar:file:/a.jar!/b.gltf, whose path is inside the scheme-specific part.
            return new URI(model.getScheme() + ":" + new URI(model.getRawSchemeSpecificPart()).resolve(uri));
        } catch (URISyntaxException e) {
            throw new Fault("it is not a valid URI (" + e.getReason() + ")", e);
        }
    }

    /** Decodes percent escapes in place. URLDecoder would turn base64's '+' into a space, and bytes into characters. */
    private static byte[] unescape(byte[] text) {
        int length = 0;
        int i = 0;
        while (i < text.length) {
            if (isEscape(text, i)) {
                text[length++] =
                        (byte) (HexFormat.fromHexDigit(text[i + 1]) << 4 | HexFormat.fromHexDigit(text[i + 2]));
                i += 3;
            } else {
                text[length++] = text[i++];
            }
        }
        return length == text.length ? text : Arrays.copyOf(text, length);
    }

    private static boolean isEscape(byte[] text, int i) {
        return text[i] == '%'
                && i + 2 < text.length
                && HexFormat.isHexDigit(text[i + 1])
                && HexFormat.isHexDigit(text[i + 2]);
    }
}
