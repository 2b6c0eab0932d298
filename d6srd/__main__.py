from d6srd.cli import main

if __name__ == "__main__":
    main(prog_name="d6srd")
