module shop {
  requires gateway;
}
