plugins { application }

// paste docs/getting-started.md mavenCentral()

application {
    mainClass = "com.example.game.Main"
    applicationDefaultJvmArgs = listOf(
        "--enable-native-access=ALL-UNNAMED",
        "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
        "-Djoml.nounsafe=true",
    )
}
