# conda env create -f environment.yml && conda activate pacsim && jupyter lab notebooks
name: pacsim
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - anywidget
  - cloudpickle
  - cma
  - distributed
  - gymnasium
  - ipywidgets
  - joblib
  - jupyterlab
  - matplotlib-base
  - numba
  - numpy
  - pandas
  - papermill
  - pillow
  - platformdirs
  - scipy
  - seaborn-base
  - tqdm
  - typer
  - pip
