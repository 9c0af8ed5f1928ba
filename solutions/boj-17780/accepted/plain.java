import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

/** New Game on a flat board with a blue border. */
class Main {
  private static final int RED = 1;
  private static final int BLUE = 2;
  private static final int WIDTH = 14;
  private static final int[] STEPS = {0, 1, -1, -WIDTH, WIDTH};

  private final int[] colour = new int[WIDTH * WIDTH];
  private final List<List<Integer>> stacks = new ArrayList<>();
  private final int[] cell;
  private final int[] step;

  private Main(Scanner in) {
    int size = in.nextInt();
    int count = in.nextInt();
    Arrays.fill(colour, BLUE);
    for (int row = 1; row <= size; row++) {
      for (int column = 1; column <= size; column++) colour[row * WIDTH + column] = in.nextInt();
    }
    while (stacks.size() < colour.length) stacks.add(new ArrayList<>());
    cell = new int[count];
    step = new int[count];
    for (int piece = 0; piece < count; piece++) {
      cell[piece] = in.nextInt() * WIDTH + in.nextInt();
      step[piece] = STEPS[in.nextInt()];
      stacks.get(cell[piece]).add(piece);
    }
  }

  private void act(int piece) {
    List<Integer> moving = stacks.get(cell[piece]);
    if (moving.get(0) != piece) return;
    if (colour[cell[piece] + step[piece]] == BLUE) step[piece] = -step[piece];
    int target = cell[piece] + step[piece];
    if (colour[target] == BLUE) return;
    if (colour[target] == RED) Collections.reverse(moving);
    for (int carried : moving) cell[carried] = target;
    stacks.get(target).addAll(moving);
    moving.clear();
  }

  private int endingTurn() {
    for (int turn = 1; turn <= 1000; turn++) {
      for (int piece = 0; piece < cell.length; piece++) {
        act(piece);
        if (stacks.get(cell[piece]).size() >= 4) return turn;
      }
    }
    return -1;
  }

  public static void main(String[] args) {
    System.out.println(new Main(new Scanner(System.in)).endingTurn());
  }
}
