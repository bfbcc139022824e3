module com.example.game {
    requires dev.vestige.assets;
    requires dev.vestige.features.decal;
}
