"""Real servers and real browsers, for the tests, the benchmarks and the screenshots."""
