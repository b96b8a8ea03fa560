/* Does not link. */
int mian(void) { return 0; }
