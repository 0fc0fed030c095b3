public class Tour {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        KnightsTour tour = new KnightsTour(in.nextInt(), in.nextInt());
        System.out.println(tour.solve(in.nextInt(), in.nextInt()) ? tour : "no tour");
    }
}
