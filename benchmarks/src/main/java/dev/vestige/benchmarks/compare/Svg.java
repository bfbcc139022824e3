package dev.vestige.benchmarks.compare;

import java.io.StringWriter;
import java.util.Locale;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** A drawing of rectangles and text on white. The JDK writes its XML, so no text can become markup. */
final class Svg {
    private static final String NAMESPACE = "http://www.w3.org/2000/svg";

    /** The characters that XML has no way to write, and line breaks. */
    private static final String UNWRITABLE = "[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]";

    private final Document document;
    private final Element root;

    Svg() {
        try {
            document = DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        root = element("svg", Map.of("font-family", "Helvetica, Arial, sans-serif"));
        document.appendChild(root);
        root.appendChild(element("rect", Map.of("width", "100%", "height", "100%", "fill", "#fff")));
    }

    void rectangle(double x, double y, double width, double height, String colour) {
        root.appendChild(element("rect", Map.of("x", x, "y", y, "width", width, "height", height, "fill", colour)));
    }

    /** Writes a line of text, whose anchor is its {@code start}, {@code middle} or {@code end}. */
    void text(double x, double baseline, String text, String colour, int size, String anchor) {
        Element element = element(
                "text", Map.of("x", x, "y", baseline, "fill", colour, "font-size", size, "text-anchor", anchor));
        element.setTextContent(text.replaceAll(UNWRITABLE, "\uFFFD"));
        root.appendChild(element);
    }

    private Element element(String name, Map<String, Object> attributes) {
        Element element = document.createElementNS(NAMESPACE, name);
        attributes.forEach((key, value) -> element.setAttribute(
                key, value instanceof Double length ? String.format(Locale.ROOT, "%.1f", length) : value.toString()));
        return element;
    }

    String document(int width, int height) {
        root.setAttribute("width", Integer.toString(width));
        root.setAttribute("height", Integer.toString(height));
        root.setAttribute("viewBox", "0 0 " + width + " " + height);
        StringWriter text = new StringWriter();
        try {
            Transformer writer = TransformerFactory.newInstance().newTransformer();
            writer.setOutputProperty(OutputKeys.INDENT, "yes");
            writer.transform(new DOMSource(document), new StreamResult(text));
        } catch (TransformerException e) {
            throw new IllegalStateException(e);
        }
        return text.toString();
    }
}
