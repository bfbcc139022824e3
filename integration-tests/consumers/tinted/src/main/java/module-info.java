module com.example.tinted {
    requires com.example.tint;
}
