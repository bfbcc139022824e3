module com.example.triangle {
    requires dev.vestige.rhi;
}
