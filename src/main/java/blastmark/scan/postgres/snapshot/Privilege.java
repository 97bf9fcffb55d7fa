package blastmark.scan.postgres.snapshot;

/** The privileges that bear on writing, each with its letter in an access control list. */
public enum Privilege {
  SELECT('r'),
  INSERT('a'),
  UPDATE('w'),
  DELETE('d'),
  TRUNCATE('D'),
  REFERENCES('x'),
  TRIGGER('t'),
  MAINTAIN('m'),
  EXECUTE('X'),
  USAGE('U'),
  CREATE('C'),
  CONNECT('c'),
  TEMPORARY('T'),
  SET('s'),
  ALTER_SYSTEM('A');

  private final char letter;

  Privilege(char letter) {
    this.letter = letter;
  }

  /** As a GRANT spells it. */
  @Override
  public String toString() {
    return name().replace('_', ' ');
  }

  char letter() {
    return letter;
  }
}
