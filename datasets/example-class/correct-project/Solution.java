// AC. The file, the package and the class all have different names, which javac alone refuses.
package week3.simulation;

import java.util.Scanner;

public class 뱀 {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int size = in.nextInt();
    boolean[][] apple = new boolean[size + 1][size + 1];
    for (int count = in.nextInt(); count > 0; count--) apple[in.nextInt()][in.nextInt()] = true;
    char[] turn = new char[10102];
    for (int count = in.nextInt(); count > 0; count--) turn[in.nextInt()] = in.next().charAt(0);

    int[][] entered = new int[size + 1][size + 1];
    int[] down = {0, 1, 0, -1};
    int[] right = {1, 0, -1, 0};
    int row = 1, column = 1, facing = 0, length = 1, second = 1;
    for (; ; second++) {
      entered[row][column] = second;
      row += down[facing];
      column += right[facing];
      if (row < 1 || row > size || column < 1 || column > size) break;
      if (entered[row][column] > 0 && second - entered[row][column] < length) break;
      if (apple[row][column]) length++;
      apple[row][column] = false;
      if (turn[second] != 0) facing = (facing + (turn[second] == 'D' ? 1 : 3)) % 4;
    }
    System.out.println(second);
  }
}
