import java.util.Scanner;

/** Crazy Arduino on a grid of robot counts. */
class Main {
  private static int[][] stepRobots(int[][] robots, int row, int column) {
    int[][] arrivals = new int[robots.length][robots[0].length];
    for (int r = 0; r < robots.length; r++) {
      for (int c = 0; c < robots[r].length; c++) {
        if (robots[r][c] != 1) continue;
        arrivals[r + Integer.signum(row - r)][c + Integer.signum(column - c)]++;
      }
    }
    return arrivals;
  }

  private static String picture(int[][] robots, int row, int column) {
    StringBuilder text = new StringBuilder();
    for (int r = 0; r < robots.length; r++) {
      for (int c = 0; c < robots[r].length; c++) {
        text.append(r == row && c == column ? 'I' : robots[r][c] == 1 ? 'R' : '.');
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String play(int[][] robots, int row, int column, String moves) {
    for (int move = 0; move < moves.length(); move++) {
      int key = moves.charAt(move) - '1';
      row += 1 - key / 3;
      column += key % 3 - 1;
      if (robots[row][column] == 1) return "kraj " + (move + 1) + "\n";
      robots = stepRobots(robots, row, column);
      if (robots[row][column] > 0) return "kraj " + (move + 1) + "\n";
    }
    return picture(robots, row, column);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    // A count of two or more marks robots that crashed and are gone.
    int[][] robots = new int[in.nextInt()][in.nextInt()];
    int row = 0;
    int column = 0;
    for (int r = 0; r < robots.length; r++) {
      String line = in.next();
      for (int c = 0; c < line.length(); c++) robots[r][c] = line.charAt(c) == 'R' ? 1 : 0;
      if (line.indexOf('I') >= 0) {
        row = r;
        column = line.indexOf('I');
      }
    }
    System.out.print(play(robots, row, column, in.next()));
  }
}
