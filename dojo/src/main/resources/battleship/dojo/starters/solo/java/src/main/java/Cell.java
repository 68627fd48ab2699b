/** One cell of a board. Its type is "large", "small" or "empty", and its id says which ship it is part of. */
record Cell(String type, int id, boolean hit) {}
