// CE. It was never compiled.
int main() { return 0 }
