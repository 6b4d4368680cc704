module gateway {
  exports gateway;
}
