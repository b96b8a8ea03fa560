/* The baseline for one game: what it costs to start any process. */
int main(void) { return 0; }
