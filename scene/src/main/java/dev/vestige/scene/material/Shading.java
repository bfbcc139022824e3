package dev.vestige.scene.material;

/** How a surface answers to light. */
public enum Shading {
    /** glTF's metallic-roughness model. */
    PBR,
    /** Diffuse light only: metallic and roughness are ignored. */
    LAMBERT,
    /** The base colour as it is, whatever the light. */
    UNLIT
}
