// Stands in for the real header: the test only asks whether it is found.
constexpr int kAccepted = 0;
